// Count the values, put each in the bucket of its count, and empty the buckets from the top.
// Time O(n), space O(n).

use std::collections::HashMap;

impl Solution {
    pub fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut counts = HashMap::new();
        for &value in &nums {
            *counts.entry(value).or_insert(0) += 1;
        }
        let mut buckets = vec![Vec::new(); nums.len() + 1];
        for value in nums {
            if let Some(count) = counts.remove(&value) {
                buckets[count].push(value);
            }
        }
        buckets.into_iter().rev().flatten().take(k as usize).collect()
    }
}
