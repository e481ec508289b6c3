// Check each letter of the first string against the same place in all the others, and stop at the
// first place where one differs or has ended.
// Time O(n) for n letters in all, extra space O(1).

impl Solution {
    pub fn longest_common_prefix(strs: Vec<String>) -> String {
        let first = &strs[0];
        for (column, letter) in first.bytes().enumerate() {
            if strs.iter().any(|text| text.as_bytes().get(column) != Some(&letter)) {
                return first[..column].to_string();
            }
        }
        first.clone()
    }
}
