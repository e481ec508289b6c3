// Try each house as one that is robbed. Removing it and its two neighbours leaves a row.
// Time O(n^2), space O(1).

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let n = nums.len();
        let mut best = 0;
        for fixed in 0..n {
            let (mut robbed, mut skipped) = (0, 0);
            for offset in 2..n - 1 {
                (robbed, skipped) = (skipped + nums[(fixed + offset) % n], skipped.max(robbed));
            }
            best = best.max(nums[fixed] + robbed.max(skipped));
        }
        best
    }
}
