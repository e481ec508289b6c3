// slow: compares every pair, and the largest inputs have five billion.
// Time O(n^2), space O(1).

impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        for first in 0..nums.len() {
            for second in first + 1..nums.len() {
                if nums[first] == nums[second] {
                    return true;
                }
            }
        }
        false
    }
}
