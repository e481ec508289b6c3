// Every number is added to or subtracted from one total. Its sign is that of
// its operator, flipped by each negated bracket around it.
// Time O(n), extra space O(n).

impl Solution {
    pub fn calculate(s: String) -> i32 {
        let mut bracket_signs = vec![1];
        let (mut total, mut sign) = (0, 1);
        for token in s.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
            match token[0] {
                b'+' => sign = bracket_signs[bracket_signs.len() - 1],
                b'-' => sign = -bracket_signs[bracket_signs.len() - 1],
                b'(' => bracket_signs.push(sign),
                b')' => {
                    bracket_signs.pop();
                }
                b' ' => {}
                _ => total += sign * token.iter().fold(0, |number, digit| number * 10 + i32::from(digit - b'0')),
            }
        }
        total
    }
}
