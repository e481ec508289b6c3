// expect: wrong-answer
// Always jumps as far as it can.

impl Solution {
    pub fn can_jump(nums: Vec<i32>) -> bool {
        let mut index = 0;
        while index + 1 < nums.len() {
            if nums[index] == 0 {
                return false;
            }
            index += nums[index] as usize;
        }
        true
    }
}
