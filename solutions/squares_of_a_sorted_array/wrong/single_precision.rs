// expect: wrong-answer
// Squares in a 32-bit float, which rounds odd squares above 2^24.

impl Solution {
    pub fn sorted_squares(nums: Vec<i32>) -> Vec<i32> {
        let mut squares: Vec<i32> = nums.iter().map(|&value| (value as f32).powi(2) as i32).collect();
        squares.sort_unstable();
        squares
    }
}
