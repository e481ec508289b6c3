// expect: wrong-answer
// Adds every symbol.

impl Solution {
    pub fn roman_to_int(s: String) -> i32 {
        s.chars().map(Self::value).sum()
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
