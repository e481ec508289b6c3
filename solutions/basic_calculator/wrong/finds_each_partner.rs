// expect: time-limit
// Scans for the partner of every opening bracket before it recurses, which is
// O(n^2) on deep nesting.

fn evaluate(text: &[u8]) -> i32 {
    let (mut sum, mut sign, mut number, mut index) = (0, 1, 0, 0);
    while index < text.len() {
        match text[index] {
            digit @ b'0'..=b'9' => number = number * 10 + i32::from(digit - b'0'),
            operator @ (b'+' | b'-') => {
                sum += sign * number;
                number = 0;
                sign = if operator == b'+' { 1 } else { -1 };
            }
            b'(' => {
                let (open, mut depth) = (index, 1);
                while depth > 0 {
                    index += 1;
                    depth += i32::from(text[index] == b'(') - i32::from(text[index] == b')');
                }
                number = evaluate(&text[open + 1..index]);
            }
            _ => {}
        }
        index += 1;
    }
    sum + sign * number
}

impl Solution {
    pub fn calculate(s: String) -> i32 {
        evaluate(s.as_bytes())
    }
}
