// Reversing the list brings its last k items to the front, but leaves both parts backwards.
// Reverse each part again.
// Time O(n), extra space O(1).

impl Solution {
    pub fn rotate(nums: &mut Vec<i32>, k: i32) {
        let steps = k as usize % nums.len();
        nums.reverse();
        nums[..steps].reverse();
        nums[steps..].reverse();
    }
}
