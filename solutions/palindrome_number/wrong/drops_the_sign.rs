// expect: wrong-answer
// Compares only the digits.

impl Solution {
    pub fn is_palindrome(x: i32) -> bool {
        let digits = x.unsigned_abs().to_string();
        digits.chars().eq(digits.chars().rev())
    }
}
