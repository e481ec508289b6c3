// expect: wrong-answer
// Discards at most one stale item a step.

use std::collections::BinaryHeap;

impl Solution {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let (mut heap, mut maxima) = (BinaryHeap::new(), Vec::new());
        for (value, index) in nums.into_iter().zip(0..) {
            heap.push((value, index));
            if heap.peek().is_some_and(|&(_, top)| top <= index - k) {
                heap.pop();
            }
            if index + 1 >= k {
                maxima.extend(heap.peek().map(|&(greatest, _)| greatest));
            }
        }
        maxima
    }
}
