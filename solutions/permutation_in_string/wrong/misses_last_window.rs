// expect: wrong-answer
// Stops before the window reaches the end of s2.

impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let slot = |letter: u8| usize::from(letter - b'a');
        let mut needed = [0; 26];
        for letter in s1.bytes() {
            needed[slot(letter)] += 1;
        }
        let text = s2.as_bytes();
        for end in 0..text.len() - 1 {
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
