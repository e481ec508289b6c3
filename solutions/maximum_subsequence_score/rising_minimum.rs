// Start with the k largest items of nums1. The score can improve only by raising the minimum, so
// keep swapping the index that has it for the next largest item.
// Time O(n log n), space O(n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn max_score(nums1: Vec<i32>, nums2: Vec<i32>, k: i32) -> i64 {
        let mut pairs: Vec<(i32, i32)> = nums1.into_iter().zip(nums2).collect();
        pairs.sort_unstable_by(|a, b| b.cmp(a));
        let mut chosen = BinaryHeap::new();
        let (mut sum, mut best) = (0, 0);
        for (value, multiplier) in pairs {
            chosen.push(Reverse((multiplier, value)));
            sum += i64::from(value);
            if chosen.len() == k as usize {
                let Reverse((least, leaving)) = chosen.pop().unwrap();
                best = best.max(sum * i64::from(least));
                sum -= i64::from(leaving);
            }
        }
        best
    }
}
