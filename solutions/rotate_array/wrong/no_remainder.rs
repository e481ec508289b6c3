// expect: runtime-error
// Assumes that k is at most the length.

impl Solution {
    pub fn rotate(nums: &mut Vec<i32>, k: i32) {
        let steps = k as usize;
        nums.reverse();
        nums[..steps].reverse();
        nums[steps..].reverse();
    }
}
