// expect: wrong-answer
// Compares only the numbers of different letters and words, and not their places.

use std::collections::HashSet;

impl Solution {
    pub fn word_pattern(pattern: String, s: String) -> bool {
        let words: Vec<&str> = s.split(' ').collect();
        words.len() == pattern.len()
            && words.iter().collect::<HashSet<_>>().len() == pattern.chars().collect::<HashSet<_>>().len()
    }
}
