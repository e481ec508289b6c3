// expect: wrong-answer
// Adds the last number only if the last character is a digit or a bracket, so a
// trailing space loses it.

impl Solution {
    pub fn calculate(s: String) -> i32 {
        let mut outer = Vec::new();
        let (mut sum, mut sign, mut number) = (0, 1, 0);
        for symbol in s.bytes() {
            match symbol {
                b'0'..=b'9' => number = number * 10 + i32::from(symbol - b'0'),
                b'+' | b'-' => {
                    sum += sign * number;
                    number = 0;
                    sign = if symbol == b'+' { 1 } else { -1 };
                }
                b'(' => {
                    outer.push((sum, sign));
                    (sum, sign) = (0, 1);
                }
                b')' => {
                    number = sum + sign * number;
                    (sum, sign) = outer.pop().unwrap();
                }
                _ => {}
            }
        }
        if s.ends_with(' ') { sum } else { sum + sign * number }
    }
}
