// Keep values with their indices in a heap, and discard the top while it lies outside the window.
// Time O(n log n), space O(n).

use std::collections::BinaryHeap;

impl Solution {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let (mut heap, mut maxima) = (BinaryHeap::new(), Vec::new());
        for (value, index) in nums.into_iter().zip(0..) {
            heap.push((value, index));
            while heap.peek().is_some_and(|&(_, top)| top <= index - k) {
                heap.pop();
            }
            if index + 1 >= k {
                maxima.extend(heap.peek().map(|&(greatest, _)| greatest));
            }
        }
        maxima
    }
}
