// expect: wrong-answer
// Keeps letters only.

impl Solution {
    pub fn is_palindrome(s: String) -> bool {
        let mut kept = s.bytes().filter(u8::is_ascii_alphabetic);
        while let (Some(front), Some(back)) = (kept.next(), kept.next_back()) {
            if !front.eq_ignore_ascii_case(&back) {
                return false;
            }
        }
        true
    }
}
