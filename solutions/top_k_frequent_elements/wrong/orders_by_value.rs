// expect: wrong-answer
// Orders the heap by value instead of by count.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn top_k_frequent(mut nums: Vec<i32>, k: i32) -> Vec<i32> {
        nums.sort_unstable();
        let mut best = BinaryHeap::new();
        for run in nums.chunk_by(|a, b| a == b) {
            best.push(Reverse((run[0], run.len())));
            if best.len() > k as usize {
                best.pop();
            }
        }
        best.into_iter().map(|Reverse((value, _))| value).collect()
    }
}
