// Square every value, and sort the result.
// Time O(n log n), extra space O(1) besides the sort and the answer.

impl Solution {
    pub fn sorted_squares(nums: Vec<i32>) -> Vec<i32> {
        let mut squares: Vec<i32> = nums.iter().map(|value| value * value).collect();
        squares.sort_unstable();
        squares
    }
}
