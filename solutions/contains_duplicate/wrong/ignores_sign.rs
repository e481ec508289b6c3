// expect: wrong-answer
// Stores absolute values, so 5 and -5 count as equal.

use std::collections::HashSet;

impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        let mut seen = HashSet::new();
        nums.into_iter().any(|value| !seen.insert(value.abs()))
    }
}
