// Sort the indices by value, then close in from both ends: a sum that is too small rules out the
// left end, and one too large the right.
// Time O(n log n), space O(n).

use std::cmp::Ordering;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut order: Vec<usize> = (0..nums.len()).collect();
        order.sort_unstable_by_key(|&index| nums[index]);
        let (mut left, mut right) = (0, nums.len() - 1);
        while left < right {
            match (nums[order[left]] + nums[order[right]]).cmp(&target) {
                Ordering::Less => left += 1,
                Ordering::Greater => right -= 1,
                Ordering::Equal => return vec![order[left] as i32, order[right] as i32],
            }
        }
        Vec::new()
    }
}
