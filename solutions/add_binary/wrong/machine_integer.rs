// expect: wrong-answer
// Converts to 128 bits and back.

impl Solution {
    pub fn add_binary(a: String, b: String) -> String {
        let parse = |text: &str| text.bytes().fold(0u128, |value, digit| (value << 1) | u128::from(digit - b'0'));
        format!("{:b}", parse(&a).wrapping_add(parse(&b)))
    }
}
