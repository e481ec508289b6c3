// expect: wrong-answer
// Multiplies in 128 bits.

impl Solution {
    pub fn multiply(num1: String, num2: String) -> String {
        let value = |text: &str| {
            text.bytes().fold(0u128, |value, digit| value.wrapping_mul(10).wrapping_add(u128::from(digit - b'0')))
        };
        value(&num1).wrapping_mul(value(&num2)).to_string()
    }
}
