// expect: wrong-answer
// Skips values above the target, as if none were negative.

use std::collections::HashMap;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut index_of = HashMap::new();
        for (index, &value) in nums.iter().enumerate() {
            if value > target {
                continue;
            }
            if let Some(&partner) = index_of.get(&(target - value)) {
                return vec![partner, index as i32];
            }
            index_of.insert(value, index as i32);
        }
        Vec::new()
    }
}
