// A bit that occurs in any number is set in the XOR of exactly half of the 2^n subsets.
// Time O(n), extra space O(1).

impl Solution {
    pub fn subset_xor_sum(nums: Vec<i32>) -> i32 {
        let present = nums.iter().fold(0, |bits, number| bits | number);
        present << (nums.len() - 1)
    }
}
