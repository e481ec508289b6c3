// Walk backwards. Any index that can jump to the goal is as good as the goal, and takes its place.
// Time O(n), space O(1).

impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut goal = nums.len() - 1;
        for index in (0..goal).rev() {
            if index + nums[index] as usize >= goal {
                goal = index;
            }
        }
        goal == 0
    }
}
