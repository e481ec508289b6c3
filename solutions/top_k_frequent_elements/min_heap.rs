// Sort to count the values, and keep the k best in a heap that drops its rarest.
// Time O(n log n), space O(k).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn top_k_frequent(mut nums: Vec<i32>, k: i32) -> Vec<i32> {
        nums.sort_unstable();
        let mut best = BinaryHeap::new();
        for run in nums.chunk_by(|a, b| a == b) {
            best.push(Reverse((run.len(), run[0])));
            if best.len() > k as usize {
                best.pop();
            }
        }
        best.into_iter().map(|Reverse((_, value))| value).collect()
    }
}
