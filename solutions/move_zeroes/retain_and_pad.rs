// Drop the zeros, then pad back to the old length.
// Time O(n), space O(1).

impl Solution {
    pub fn move_zeroes(nums: &mut Vec<i32>) {
        let length = nums.len();
        nums.retain(|&value| value != 0);
        nums.resize(length, 0);
    }
}
