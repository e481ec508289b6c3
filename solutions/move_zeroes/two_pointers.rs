// Swap each non-zero item into the next place at the front; the zeros collect behind them.
// Time O(n), space O(1).

impl Solution {
    pub fn move_zeroes(nums: &mut Vec<i32>) {
        let mut placed = 0;
        for index in 0..nums.len() {
            if nums[index] != 0 {
                nums.swap(placed, index);
                placed += 1;
            }
        }
    }
}
