// Replace every letter and every word by the place where it first occurs. The two rows have one
// shape if those places agree.
// Time O(n) for a fixed alphabet, space O(n).

impl Solution {
    pub fn word_pattern(pattern: String, s: String) -> bool {
        let words: Vec<&str> = s.split(' ').collect();
        words.len() == pattern.len()
            && pattern
                .chars()
                .zip(&words)
                .all(|(letter, word)| pattern.find(letter) == words.iter().position(|other| other == word))
    }
}
