// expect: time-limit
// Tests every substring, even one that extends a substring with a repeat.

use std::collections::HashSet;

impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let mut best = 0;
        for start in 0..s.len() {
            for end in start + 1..=s.len() {
                let mut seen = HashSet::new();
                if s[start..end].bytes().all(|byte| seen.insert(byte)) {
                    best = best.max(end - start);
                }
            }
        }
        best as i32
    }
}
