// expect: wrong-answer
// Takes back a symbol that was added too soon, but does not go on to subtract it.

impl Solution {
    pub fn roman_to_int(s: String) -> i32 {
        let (mut total, mut previous) = (0, 1000);
        for value in s.chars().map(Self::value) {
            total += value;
            if previous < value {
                total -= previous;
            }
            previous = value;
        }
        total
    }

    fn value(symbol: char) -> i32 {
        match symbol {
            'I' => 1,
            'V' => 5,
            'X' => 10,
            'L' => 50,
            'C' => 100,
            'D' => 500,
            _ => 1000,
        }
    }
}
