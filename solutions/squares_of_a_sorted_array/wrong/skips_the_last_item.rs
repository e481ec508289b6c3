// expect: wrong-answer
// Stops when the two indices meet, and leaves a 0 in place of the least square.

impl Solution {
    pub fn sorted_squares(nums: Vec<i32>) -> Vec<i32> {
        let mut squares = vec![0; nums.len()];
        let (mut left, mut right) = (0, nums.len() - 1);
        for square in squares.iter_mut().rev() {
            if left == right {
                break;
            }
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
