// Add the columns from the right with a carry, and reverse the digits at the end.
// Time O(n), space O(n).

impl Solution {
    pub fn add_binary(a: String, b: String) -> String {
        let (mut first, mut second) = (a.into_bytes(), b.into_bytes());
        let mut digits = Vec::new();
        let mut carry = 0;
        while !first.is_empty() || !second.is_empty() || carry > 0 {
            let column = carry + u8::from(first.pop() == Some(b'1')) + u8::from(second.pop() == Some(b'1'));
            digits.push(char::from(b'0' + column % 2));
            carry = column / 2;
        }
        digits.into_iter().rev().collect()
    }
}
