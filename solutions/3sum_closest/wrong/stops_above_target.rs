// expect: wrong-answer
// Stops once the fixed value exceeds the target, although negative values still lower the sum.

impl Solution {
    pub fn three_sum_closest(mut nums: Vec<i32>, target: i32) -> i32 {
        nums.sort_unstable();
        let mut nearest = nums[0] + nums[1] + nums[2];
        for first in 0..nums.len() - 2 {
            if nums[first] > target {
                break;
            }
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
