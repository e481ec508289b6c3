// expect: wrong-answer
// Scores a choice before it has k indices.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn max_score(nums1: Vec<i32>, nums2: Vec<i32>, k: i32) -> i64 {
        let k = k as usize;
        let mut pairs: Vec<(i32, i32)> = nums2.into_iter().zip(nums1).collect();
        pairs.sort_unstable_by(|a, b| b.cmp(a));
        let mut chosen = BinaryHeap::new();
        let (mut sum, mut best) = (0, 0);
        for (multiplier, value) in pairs {
            chosen.push(Reverse(value));
            sum += i64::from(value);
            if chosen.len() > k {
                sum -= i64::from(chosen.pop().unwrap().0);
            }
            if chosen.len() <= k {
                best = best.max(sum * i64::from(multiplier));
            }
        }
        best
    }
}
