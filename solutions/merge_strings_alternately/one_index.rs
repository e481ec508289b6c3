// Walk one index to the end of the longer word, and take a letter from each word that reaches so
// far.
// Time O(n + m), space O(n + m) for the answer.

impl Solution {
    pub fn merge_alternately(word1: String, word2: String) -> String {
        let mut merged = String::with_capacity(word1.len() + word2.len());
        for index in 0..word1.len().max(word2.len()) {
            merged.extend(word1.get(index..=index));
            merged.extend(word2.get(index..=index));
        }
        merged
    }
}
