// expect: time-limit
// Passes every pair through a heap of the k smallest: O(n * m).

use std::collections::BinaryHeap;

impl Solution {
    pub fn k_smallest_pairs(nums1: Vec<i32>, nums2: Vec<i32>, k: i32) -> Vec<Vec<i32>> {
        let mut smallest = BinaryHeap::new();
        for &first in &nums1 {
            for &second in &nums2 {
                smallest.push((first + second, first, second));
                if smallest.len() > k as usize {
                    smallest.pop();
                }
            }
        }
        smallest.into_iter().map(|(_, first, second)| vec![first, second]).collect()
    }
}
