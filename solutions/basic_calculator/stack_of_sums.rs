// Keep the sum of the current bracket and the sign of its next term. An opening
// bracket puts both aside on a stack, and a closing one adds the finished sum
// to them as one term.
// Time O(n), extra space O(n).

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
                    // The bracket's value takes the place of a number.
                    number = sum + sign * number;
                    (sum, sign) = outer.pop().unwrap();
                }
                _ => {}
            }
        }
        sum + sign * number
    }
}
