// Pair the letters as far as the shorter word goes, and append both tails, of which at least one
// is empty.
// Time O(n + m), space O(n + m) for the answer.

impl Solution {
    pub fn merge_alternately(word1: String, word2: String) -> String {
        let shared = word1.len().min(word2.len());
        let paired: String = word1.chars().zip(word2.chars()).flat_map(|(first, second)| [first, second]).collect();
        paired + &word1[shared..] + &word2[shared..]
    }
}
