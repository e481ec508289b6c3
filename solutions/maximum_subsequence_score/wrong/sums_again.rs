// expect: time-limit
// Adds up the whole heap for every score: O(n * k).

use std::collections::BTreeSet;

impl Solution {
    pub fn max_score(nums1: Vec<i32>, nums2: Vec<i32>, k: i32) -> i64 {
        let k = k as usize;
        let mut pairs: Vec<(i32, i32)> = nums2.into_iter().zip(nums1).collect();
        pairs.sort_unstable_by(|a, b| b.cmp(a));
        let mut chosen = BTreeSet::new();
        let mut best = 0;
        for (index, (multiplier, value)) in pairs.into_iter().enumerate() {
            chosen.insert((value, index));
            if chosen.len() > k {
                chosen.pop_first();
            }
            if chosen.len() == k {
                best = best.max(chosen.iter().map(|item| i64::from(item.0)).sum::<i64>() * i64::from(multiplier));
            }
        }
        best
    }
}
