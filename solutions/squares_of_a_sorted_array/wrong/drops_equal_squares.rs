// expect: wrong-answer
// Keeps only one of several equal squares.

impl Solution {
    pub fn sorted_squares(nums: Vec<i32>) -> Vec<i32> {
        let mut squares: Vec<i32> = nums.iter().map(|value| value * value).collect();
        squares.sort_unstable();
        squares.dedup();
        squares
    }
}
