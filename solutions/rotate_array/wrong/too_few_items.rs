// expect: wrong-answer
// Does nothing when k is more than the length.

impl Solution {
    pub fn rotate(nums: &mut Vec<i32>, k: i32) {
        if k as usize > nums.len() {
            return;
        }
        let steps = k as usize % nums.len();
        nums.reverse();
        nums[..steps].reverse();
        nums[steps..].reverse();
    }
}
