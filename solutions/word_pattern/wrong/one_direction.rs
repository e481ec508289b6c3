// expect: wrong-answer
// Lets two letters stand for one word.

use std::collections::HashMap;

impl Solution {
    pub fn word_pattern(pattern: String, s: String) -> bool {
        let words: Vec<&str> = s.split(' ').collect();
        if words.len() != pattern.len() {
            return false;
        }
        let mut word_of = HashMap::new();
        pattern.chars().zip(words).all(|(letter, word)| *word_of.entry(letter).or_insert(word) == word)
    }
}
