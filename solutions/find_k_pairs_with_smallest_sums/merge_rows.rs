// The pairs that share an item of nums1 form a row with rising sums. A heap holds the next pair of
// each of the first k rows, and merges them.
// Time O(k log k), space O(k).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn k_smallest_pairs(nums1: Vec<i32>, nums2: Vec<i32>, k: i32) -> Vec<Vec<i32>> {
        let k = k as usize;
        let mut candidates: BinaryHeap<_> =
            nums1.iter().take(k).enumerate().map(|(row, first)| Reverse((first + nums2[0], row, 0))).collect();
        let mut pairs = Vec::new();
        while pairs.len() < k {
            let Some(Reverse((_, row, column))) = candidates.pop() else { break };
            pairs.push(vec![nums1[row], nums2[column]]);
            if column + 1 < nums2.len() {
                candidates.push(Reverse((nums1[row] + nums2[column + 1], row, column + 1)));
            }
        }
        pairs
    }
}
