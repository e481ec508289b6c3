// Pair each letter with the first word that it meets, and each word with its first letter. Every
// later place must agree with both.
// Time O(n), space O(n).

use std::collections::HashMap;

impl Solution {
    pub fn word_pattern(pattern: String, s: String) -> bool {
        let words: Vec<&str> = s.split(' ').collect();
        if words.len() != pattern.len() {
            return false;
        }
        let mut word_of = HashMap::new();
        let mut letter_of = HashMap::new();
        pattern.chars().zip(words).all(|(letter, word)| {
            *word_of.entry(letter).or_insert(word) == word && *letter_of.entry(word).or_insert(letter) == letter
        })
    }
}
