// expect: wrong-answer
// Stops at the end of the shorter word.

impl Solution {
    pub fn merge_alternately(word1: String, word2: String) -> String {
        let mut merged = String::with_capacity(word1.len() + word2.len());
        for index in 0..word1.len().min(word2.len()) {
            merged.extend(word1.get(index..=index));
            merged.extend(word2.get(index..=index));
        }
        merged
    }
}
