// expect: wrong-answer
// Stops at the end of the shorter row, without comparing their lengths.

use std::collections::HashMap;

impl Solution {
    pub fn word_pattern(pattern: String, s: String) -> bool {
        let words: Vec<&str> = s.split(' ').collect();

        let mut word_of = HashMap::new();
        let mut letter_of = HashMap::new();
        pattern.chars().zip(words).all(|(letter, word)| {
            *word_of.entry(letter).or_insert(word) == word && *letter_of.entry(word).or_insert(letter) == letter
        })
    }
}
