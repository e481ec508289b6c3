// expect: wrong-answer
// Swaps the words so that the first is the longer, which changes who begins.

impl Solution {
    pub fn merge_alternately(word1: String, word2: String) -> String {
        let (word1, word2) = if word1.len() < word2.len() { (word2, word1) } else { (word1, word2) };
        let mut merged = String::with_capacity(word1.len() + word2.len());
        for index in 0..word1.len().max(word2.len()) {
            merged.extend(word1.get(index..=index));
            merged.extend(word2.get(index..=index));
        }
        merged
    }
}
