// expect: wrong-answer
// Remembers the first index of a value, when the latest is the nearest.

use std::collections::HashMap;

impl Solution {
    pub fn contains_nearby_duplicate(nums: Vec<i32>, k: i32) -> bool {
        let mut seen = HashMap::new();
        nums.into_iter().zip(0..).any(|(value, index)| (1..=k).contains(&(index - *seen.entry(value).or_insert(index))))
    }
}
