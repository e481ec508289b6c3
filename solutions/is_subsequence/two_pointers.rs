// Read t once, and match each letter of s at the first chance.
// Time O(n) for n letters of t, extra space O(1).

impl Solution {
    pub fn is_subsequence(s: String, t: String) -> bool {
        let wanted = s.as_bytes();
        let mut matched = 0;
        for letter in t.bytes() {
            if matched < wanted.len() && wanted[matched] == letter {
                matched += 1;
            }
        }
        matched == wanted.len()
    }
}
