// From every letter and every gap, step outwards while the two sides match. Each step is one
// palindrome.
// Time O(n^2), space O(1).

impl Solution {
    pub fn count_substrings(s: String) -> i32 {
        let letters = s.as_bytes();
        let matches = |left: &[u8], right: &[u8]| left.iter().rev().zip(right).take_while(|(a, b)| a == b).count();
        let mut count = 0;
        for centre in 0..letters.len() {
            count += matches(&letters[..=centre], &letters[centre..]);
            count += matches(&letters[..centre], &letters[centre..]);
        }
        count as i32
    }
}
