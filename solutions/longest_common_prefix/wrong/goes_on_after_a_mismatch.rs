// expect: wrong-answer
// Collects every column that agrees, even after one that does not.

impl Solution {
    pub fn longest_common_prefix(strs: Vec<String>) -> String {
        strs[0]
            .char_indices()
            .filter(|&(column, letter)| strs.iter().all(|text| text.chars().nth(column) == Some(letter)))
            .map(|(_, letter)| letter)
            .collect()
    }
}
