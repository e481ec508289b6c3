// expect: wrong-answer
// Compares letters in place, and never shifts them.

impl Solution {
    pub fn min_distance(word1: String, word2: String) -> i32 {
        (word1.bytes().zip(word2.bytes()).filter(|(a, b)| a != b).count() + word1.len().abs_diff(word2.len())) as i32
    }
}
