// expect: wrong-answer
// Lists the subtractive pairs, and forgets CD.

impl Solution {
    pub fn roman_to_int(s: String) -> i32 {
        let mut total: i32 = s.chars().map(Self::value).sum();
        for (pair, excess) in [("IV", 2), ("IX", 2), ("XL", 20), ("XC", 20), ("CM", 200)] {
            if s.contains(pair) {
                total -= excess;
            }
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
