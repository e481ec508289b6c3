// expect: wrong-answer
// Counts only 31 bits.

impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        (0..31).map(|bit| (nums.iter().map(|value| (value >> bit) & 1).sum::<i32>() % 3) << bit).sum()
    }
}
