// expect: wrong-answer
// Caps k at the number of pairs, but multiplies the two lengths in 32 bits.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn k_smallest_pairs(nums1: Vec<i32>, nums2: Vec<i32>, k: i32) -> Vec<Vec<i32>> {
        let pair_count = (nums1.len() as i32).wrapping_mul(nums2.len() as i32);
        let k = k.min(pair_count).max(0) as usize;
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
