// Only the latest term can still be multiplied or divided, so keep it apart
// from the sum of the finished ones. Apply each operator when the number after
// it ends.
// Time O(n), extra space O(1).

impl Solution {
    pub fn calculate(s: String) -> i32 {
        let (mut sum, mut term, mut number, mut operator) = (0, 0, 0, b'+');
        // The extra operator ends the last number.
        for symbol in s.bytes().chain([b'+']) {
            if symbol.is_ascii_digit() {
                number = number * 10 + i32::from(symbol - b'0');
            } else if symbol != b' ' {
                match operator {
                    b'*' => term *= number,
                    b'/' => term /= number,
                    _ => {
                        sum += term;
                        term = if operator == b'+' { number } else { -number };
                    }
                }
                (number, operator) = (0, symbol);
            }
        }
        sum + term
    }
}
