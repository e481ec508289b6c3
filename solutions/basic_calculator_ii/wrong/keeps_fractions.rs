// expect: wrong-answer
// Keeps fractions within a term, and drops them only when the term is finished.

impl Solution {
    pub fn calculate(s: String) -> i32 {
        let (mut sum, mut term, mut number, mut operator) = (0, 0.0, 0, b'+');
        for symbol in s.bytes().chain([b'+']) {
            if symbol.is_ascii_digit() {
                number = number * 10 + i32::from(symbol - b'0');
            } else if symbol != b' ' {
                match operator {
                    b'*' => term *= f64::from(number),
                    b'/' => term /= f64::from(number),
                    _ => {
                        sum += term as i32;
                        term = f64::from(if operator == b'+' { number } else { -number });
                    }
                }
                (number, operator) = (0, symbol);
            }
        }
        sum + term as i32
    }
}
