// expect: runtime-error
// Looks at the first letter of s before testing whether there is one.

impl Solution {
    pub fn is_subsequence(s: String, t: String) -> bool {
        let wanted = s.as_bytes();
        let mut matched = 0;
        for letter in t.bytes() {
            if wanted[matched] == letter {
                matched += 1;
            }
            if matched == wanted.len() {
                break;
            }
        }
        matched == wanted.len()
    }
}
