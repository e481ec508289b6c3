// The indices that take the same number of jumps form a stretch. Walk through it to find how far
// the next one extends, and count a jump on leaving it.
// Time O(n), space O(1).

impl Solution {
    pub fn jump(nums: Vec<i32>) -> i32 {
        let (mut jumps, mut stretch_end, mut reach) = (0, 0, 0);
        for index in 0..nums.len() - 1 {
            reach = reach.max(index + nums[index] as usize);
            if index == stretch_end {
                jumps += 1;
                stretch_end = reach;
            }
        }
        jumps
    }
}
