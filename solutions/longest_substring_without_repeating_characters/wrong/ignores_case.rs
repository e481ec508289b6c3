// expect: wrong-answer
// Counts a capital and its small letter as one character.

impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let mut after_last = [0; 128];
        let (mut start, mut longest) = (0, 0);
        for (end, byte) in s.to_lowercase().bytes().enumerate() {
            start = start.max(after_last[usize::from(byte)]);
            after_last[usize::from(byte)] = end + 1;
            longest = longest.max(end + 1 - start);
        }
        longest as i32
    }
}
