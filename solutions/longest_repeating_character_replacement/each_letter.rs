// For each letter, find the longest window that holds at most k other letters.
// Time O(26 n), space O(1).

impl Solution {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let letters = s.as_bytes();
        let mut longest = 0;
        for wanted in b'A'..=b'Z' {
            let (mut start, mut others) = (0, 0);
            for end in 0..letters.len() {
                others += i32::from(letters[end] != wanted);
                while others > k {
                    others -= i32::from(letters[start] != wanted);
                    start += 1;
                }
                longest = longest.max(end + 1 - start);
            }
        }
        longest as i32
    }
}
