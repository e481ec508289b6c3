// Slide a window as long as s1 over s2, and track how its letter counts differ from those of s1.
// Time O(26 n), space O(1).

impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let slot = |letter: u8| usize::from(letter - b'a');
        let mut needed = [0; 26];
        for letter in s1.bytes() {
            needed[slot(letter)] += 1;
        }
        let text = s2.as_bytes();
        for end in 0..text.len() {
            needed[slot(text[end])] -= 1;
            if end >= s1.len() {
                needed[slot(text[end - s1.len()])] += 1;
            }
            if needed == [0; 26] {
                return true;
            }
        }
        false
    }
}
