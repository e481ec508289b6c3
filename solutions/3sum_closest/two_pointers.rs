// Sort, fix the least value of a triple, and close in on the other two from both ends of the rest.
// A sum that is too small rules out the left end, and one too large the right.
// Time O(n^2), extra space O(1) besides the sort.

impl Solution {
    pub fn three_sum_closest(mut nums: Vec<i32>, target: i32) -> i32 {
        nums.sort_unstable();
        let mut nearest = nums[0] + nums[1] + nums[2];
        for first in 0..nums.len() - 2 {
            let (mut left, mut right) = (first + 1, nums.len() - 1);
            while left < right {
                let sum = nums[first] + nums[left] + nums[right];
                if (sum - target).abs() < (nearest - target).abs() {
                    nearest = sum;
                }
                if sum < target {
                    left += 1;
                } else {
                    right -= 1;
                }
            }
        }
        nearest
    }
}
