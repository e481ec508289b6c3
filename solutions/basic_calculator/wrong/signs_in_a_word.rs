// expect: wrong-answer
// Keeps the signs of the open brackets as the bits of one integer, which holds
// only 64 levels.

impl Solution {
    pub fn calculate(s: String) -> i32 {
        let mut negated = 0u64;
        let (mut total, mut sign) = (0, 1);
        for token in s.as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit()) {
            match token[0] {
                b'+' => sign = if negated & 1 == 1 { -1 } else { 1 },
                b'-' => sign = if negated & 1 == 1 { 1 } else { -1 },
                b'(' => negated = negated << 1 | u64::from(sign < 0),
                b')' => negated >>= 1,
                b' ' => {}
                _ => total += sign * token.iter().fold(0, |number, digit| number * 10 + i32::from(digit - b'0')),
            }
        }
        total
    }
}
