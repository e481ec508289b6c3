// expect: wrong-answer
// Shortens the prefix until every string contains it, at the start or not.

impl Solution {
    pub fn longest_common_prefix(strs: Vec<String>) -> String {
        let mut prefix = strs[0].clone();
        while !strs.iter().all(|text| text.contains(&prefix)) {
            prefix.pop();
        }
        prefix
    }
}
