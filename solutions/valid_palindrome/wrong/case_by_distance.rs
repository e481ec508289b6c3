// expect: wrong-answer
// Takes any two characters 32 apart for a capital and its small letter.

impl Solution {
    pub fn is_palindrome(s: String) -> bool {
        let mut kept = s.bytes().filter(u8::is_ascii_alphanumeric);
        while let (Some(front), Some(back)) = (kept.next(), kept.next_back()) {
            if front != back && front.abs_diff(back) != 32 {
                return false;
            }
        }
        true
    }
}
