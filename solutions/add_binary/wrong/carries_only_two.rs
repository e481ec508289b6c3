// expect: wrong-answer
// Carries when a column makes 2, but not when it makes 3.

impl Solution {
    pub fn add_binary(a: String, b: String) -> String {
        let (mut first, mut second) = (a.into_bytes(), b.into_bytes());
        let mut digits = Vec::new();
        let mut carry = 0;
        while !first.is_empty() || !second.is_empty() || carry > 0 {
            let column = carry + u8::from(first.pop() == Some(b'1')) + u8::from(second.pop() == Some(b'1'));
            digits.push(char::from(b'0' + column % 2));
            carry = u8::from(column == 2);
        }
        digits.into_iter().rev().collect()
    }
}
