// expect: wrong-answer
// Keeps a subtracted term as a negative number, and then rounds its quotient
// down instead of towards zero.

impl Solution {
    pub fn calculate(s: String) -> i32 {
        let (mut sum, mut term, mut number, mut operator) = (0, 0, 0, b'+');
        for symbol in s.bytes().chain([b'+']) {
            if symbol.is_ascii_digit() {
                number = number * 10 + i32::from(symbol - b'0');
            } else if symbol != b' ' {
                match operator {
                    b'*' => term *= number,
                    b'/' => term = term.div_euclid(number),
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
