// expect: wrong-answer
// Takes the greatest number to have every bit that occurs.

impl Solution {
    pub fn subset_xor_sum(nums: Vec<i32>) -> i32 {
        let present = nums.iter().fold(0, |bits, number| bits.max(*number));
        present << (nums.len() - 1)
    }
}
