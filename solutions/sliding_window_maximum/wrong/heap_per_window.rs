// expect: time-limit
// Builds a new heap for every window.

use std::collections::BinaryHeap;

impl Solution {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        nums.windows(k as usize).filter_map(|window| BinaryHeap::from(window.to_vec()).pop()).collect()
    }
}
