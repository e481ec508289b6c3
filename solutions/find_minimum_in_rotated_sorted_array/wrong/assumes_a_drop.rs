// expect: wrong-answer
// Forgets that the list may be in order.

impl Solution {
    pub fn find_min(nums: Vec<i32>) -> i32 {
        nums.windows(2).find(|pair| pair[0] > pair[1]).map_or(nums[nums.len() - 1], |pair| pair[1])
    }
}
