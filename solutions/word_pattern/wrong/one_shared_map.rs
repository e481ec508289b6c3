// expect: wrong-answer
// Keeps letters and words in one map, so the word "a" is taken for the letter a.

use std::collections::HashMap;

impl Solution {
    pub fn word_pattern(pattern: String, s: String) -> bool {
        let words: Vec<&str> = s.split(' ').collect();
        let mut first_place = HashMap::new();
        words.len() == pattern.len()
            && words.iter().enumerate().all(|(place, &word)| {
                let of_letter = *first_place.entry(&pattern[place..=place]).or_insert(place);
                of_letter == *first_place.entry(word).or_insert(place)
            })
    }
}
