// Put the values in a set one by one; the first that is there already is a duplicate.
// Time O(n), space O(n).

use std::collections::HashSet;

impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        let mut seen = HashSet::new();
        nums.into_iter().any(|value| !seen.insert(value))
    }
}
