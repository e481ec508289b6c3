// expect: wrong-answer
// Appends what is left of the second word, but never of the first.

impl Solution {
    pub fn merge_alternately(word1: String, word2: String) -> String {
        let shared = word1.len().min(word2.len());
        let paired: String = word1.chars().zip(word2.chars()).flat_map(|(first, second)| [first, second]).collect();
        paired + &word2[shared..]
    }
}
