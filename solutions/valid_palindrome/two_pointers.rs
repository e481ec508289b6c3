// Take letters and digits from both ends until they differ or meet.
// Time O(n), space O(1).

impl Solution {
    pub fn is_palindrome(s: String) -> bool {
        let mut kept = s.bytes().filter(u8::is_ascii_alphanumeric);
        while let (Some(front), Some(back)) = (kept.next(), kept.next_back()) {
            if !front.eq_ignore_ascii_case(&back) {
                return false;
            }
        }
        true
    }
}
