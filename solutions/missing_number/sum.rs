// The missing number is what the sum lacks of 0 + 1 + ... + n.
// Time O(n), space O(1).

impl Solution {
    pub fn missing_number(nums: Vec<i32>) -> i32 {
        let n = nums.len() as i32;
        n * (n + 1) / 2 - nums.iter().sum::<i32>()
    }
}
