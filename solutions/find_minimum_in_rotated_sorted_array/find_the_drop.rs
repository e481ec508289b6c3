// The minimum follows the only place where the values fall, or is first if they never do.
// Time O(n), space O(1).

impl Solution {
    pub fn find_min(nums: Vec<i32>) -> i32 {
        nums.windows(2).find(|pair| pair[0] > pair[1]).map_or(nums[0], |pair| pair[1])
    }
}
