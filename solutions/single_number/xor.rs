// XOR everything together; each pair cancels.
// Time O(n), space O(1).

impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        nums.into_iter().fold(0, |single, value| single ^ value)
    }
}
