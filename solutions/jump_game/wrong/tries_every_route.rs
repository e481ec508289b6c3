// expect: time-limit
// Searches all routes and remembers nothing.

impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        Self::search(&nums)
    }

    fn search(nums: &[i32]) -> bool {
        nums.len() == 1 || (1..nums.len().min(nums[0] as usize + 1)).rev().any(|jump| Self::search(&nums[jump..]))
    }
}
