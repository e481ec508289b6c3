// Sort, and close in from both ends. A sum that is too small rules out the left value, and one too
// large the right.
// Time O(n log n), extra space O(1) besides the sort.

use std::cmp::Ordering;

impl Solution {
    pub fn max_operations(mut nums: Vec<i32>, k: i32) -> i32 {
        nums.sort_unstable();
        let (mut left, mut right, mut pairs) = (0, nums.len() - 1, 0);
        while left < right {
            match (nums[left] + nums[right]).cmp(&k) {
                Ordering::Less => left += 1,
                Ordering::Greater => right -= 1,
                Ordering::Equal => {
                    pairs += 1;
                    left += 1;
                    right -= 1;
                }
            }
        }
        pairs
    }
}
