// expect: time-limit
// Counts each different value with a scan of the whole list. That is O(n * d)
// for d different values, where one pass with a map counts them all.

use std::cmp::Reverse;

impl Solution {
    pub fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut values = nums.clone();
        values.sort_unstable();
        values.dedup();
        values.sort_by_cached_key(|&value| Reverse(nums.iter().filter(|&&num| num == value).count()));
        values.truncate(k as usize);
        values
    }
}
