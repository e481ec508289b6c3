// expect: wrong-answer
// Takes the remainder with a mask, which works only when n is a power of two.

impl Solution {
    pub fn get_concatenation(nums: Vec<i32>) -> Vec<i32> {
        (0..2 * nums.len()).map(|index| nums[index & (nums.len() - 1)]).collect()
    }
}
