// expect: wrong-answer
// Always jumps as far as it can.

impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let (mut index, mut jumps) = (0, 0);
        while index + 1 < nums.len() {
            index += nums[index].max(1) as usize;
            jumps += 1;
        }
        jumps
    }
}
