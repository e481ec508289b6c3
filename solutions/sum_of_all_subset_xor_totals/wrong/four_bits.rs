// expect: wrong-answer
// Looks at only four bits, although 16 to 20 need a fifth.

impl Solution {
    pub fn subset_xor_sum(nums: Vec<i32>) -> i32 {
        let present = nums.iter().fold(0, |bits, number| bits | number);
        (present & 0b1111) << (nums.len() - 1)
    }
}
