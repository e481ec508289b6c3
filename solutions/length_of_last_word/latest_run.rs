// Read forwards with the length of the current run of letters, and note it at every letter.
// Time O(n), space O(1).

impl Solution {
    pub fn length_of_last_word(s: String) -> i32 {
        let (mut run, mut latest) = (0, 0);
        for byte in s.bytes() {
            if byte == b' ' {
                run = 0;
            } else {
                run += 1;
                latest = run;
            }
        }
        latest
    }
}
