// expect: wrong-answer
// Counts each value only once.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

impl Solution {
    pub fn find_kth_largest(nums: Vec<i32>, k: i32) -> i32 {
        let mut largest = BinaryHeap::new();
        for num in BTreeSet::from_iter(nums) {
            largest.push(Reverse(num));
            if largest.len() > k as usize {
                largest.pop();
            }
        }
        largest.peek().unwrap().0
    }
}
