// Read the list as a circle, and go round it twice.
// Time O(n), space O(n) for the answer.

impl Solution {
    pub fn get_concatenation(nums: Vec<i32>) -> Vec<i32> {
        (0..2 * nums.len()).map(|index| nums[index % nums.len()]).collect()
    }
}
