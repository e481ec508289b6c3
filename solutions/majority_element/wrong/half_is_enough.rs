// expect: wrong-answer
// Returns the first value to reach n / 2 copies, rounded down, which a loser can do too.

use std::collections::HashMap;

impl Solution {
    pub fn majority_element(nums: Vec<i32>) -> i32 {
        let mut counts = HashMap::new();
        for &value in &nums {
            let count = counts.entry(value).or_insert(0);
            *count += 1;
            if *count >= nums.len() / 2 {
                return value;
            }
        }
        nums[0]
    }
}
