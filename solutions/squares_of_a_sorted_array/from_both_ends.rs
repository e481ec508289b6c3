// The greatest remaining square always comes from one of the two ends. Take it, and fill the
// answer from the back.
// Time O(n), extra space O(1) besides the answer.

impl Solution {
    pub fn sorted_squares(nums: Vec<i32>) -> Vec<i32> {
        let mut squares = vec![0; nums.len()];
        let (mut left, mut right) = (0, nums.len() - 1);
        for square in squares.iter_mut().rev() {
            if nums[left].abs() >= nums[right].abs() {
                *square = nums[left].pow(2);
                left += 1;
            } else {
                *square = nums[right].pow(2);
                right -= 1;
            }
        }
        squares
    }
}
