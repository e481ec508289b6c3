// expect: time-limit
// Tries every subset.

impl Solution {
    pub fn can_partition(nums: Vec<i32>) -> bool {
        let total: i32 = nums.iter().sum();
        total % 2 == 0 && Self::makes(&nums, total / 2)
    }

    fn makes(nums: &[i32], sum: i32) -> bool {
        sum == 0
            || (sum > 0 && !nums.is_empty() && (Self::makes(&nums[1..], sum - nums[0]) || Self::makes(&nums[1..], sum)))
    }
}
