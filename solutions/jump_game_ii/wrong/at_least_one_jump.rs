// expect: wrong-answer
// Counts a jump before it asks whether one is needed.

impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let (mut jumps, mut start, mut end) = (0, 0, 0);
        loop {
            jumps += 1;
            (start, end) = (end + 1, (start..=end).map(|index| index + nums[index] as usize).max().unwrap());
            if end + 1 >= nums.len() {
                return jumps;
            }
        }
    }
}
