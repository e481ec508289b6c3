// Keep the k largest values so far in a min-heap. Its top is the answer.
// Time O(n log k), extra space O(k).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn find_kth_largest(nums: Vec<i32>, k: i32) -> i32 {
        let mut largest = BinaryHeap::new();
        for num in nums {
            largest.push(Reverse(num));
            if largest.len() > k as usize {
                largest.pop();
            }
        }
        largest.peek().unwrap().0
    }
}
