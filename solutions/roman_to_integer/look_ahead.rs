// Subtract a symbol that stands just before a greater one, and add every other.
// Time O(n), space O(1).

impl Solution {
    pub fn roman_to_int(s: String) -> i32 {
        let mut values = s.chars().map(Self::value).peekable();
        let mut total = 0;
        while let Some(value) = values.next() {
            if values.peek().is_some_and(|&next| next > value) {
                total -= value;
            } else {
                total += value;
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
