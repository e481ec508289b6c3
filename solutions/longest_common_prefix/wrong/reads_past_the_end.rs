// expect: runtime-error
// Assumes that no string is shorter than the first.

impl Solution {
    pub fn longest_common_prefix(strs: Vec<String>) -> String {
        let first = &strs[0];
        for (column, letter) in first.bytes().enumerate() {
            if strs.iter().any(|text| text.as_bytes()[column] != letter) {
                return first[..column].to_string();
            }
        }
        first.clone()
    }
}
