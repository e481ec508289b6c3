// expect: wrong-answer
// Rebuilds the answer from 31 bit counts, without the sign.

impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        (0..31).map(|bit| (nums.iter().filter(|&&value| (value >> bit) & 1 == 1).count() as i32 % 2) << bit).sum()
    }
}
