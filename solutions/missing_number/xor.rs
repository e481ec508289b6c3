// XOR all the values with 0 to n. Each number that is present appears twice and cancels.
// Time O(n), space O(1).

impl Solution {
    pub fn missing_number(nums: Vec<i32>) -> i32 {
        nums.iter().zip(1..).fold(0, |missing, (&value, number)| missing ^ value ^ number)
    }
}
