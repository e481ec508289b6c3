// Keep a window with no repeat. A new character pushes its start past that character's last copy.
// Time O(n), space O(1).

impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let mut after_last = [0; 128];
        let (mut start, mut longest) = (0, 0);
        for (end, byte) in s.bytes().enumerate() {
            start = start.max(after_last[usize::from(byte)]);
            after_last[usize::from(byte)] = end + 1;
            longest = longest.max(end + 1 - start);
        }
        longest as i32
    }
}
