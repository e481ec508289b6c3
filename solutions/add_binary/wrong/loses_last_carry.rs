// expect: wrong-answer
// Stops with the digits, although a carry may be left.

impl Solution {
    pub fn add_binary(a: String, b: String) -> String {
        let (mut first, mut second) = (a.into_bytes(), b.into_bytes());
        let mut digits = Vec::new();
        let mut carry = 0;
        while !first.is_empty() || !second.is_empty() {
            let column = carry + u8::from(first.pop() == Some(b'1')) + u8::from(second.pop() == Some(b'1'));
            digits.push(char::from(b'0' + column % 2));
            carry = column / 2;
        }
        digits.into_iter().rev().collect()
    }
}
