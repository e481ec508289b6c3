// expect: wrong-answer
// Stores a value before the lookup, so half the target finds itself.

use std::collections::HashMap;

impl Solution {
    pub fn two_sum(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let mut index_of = HashMap::new();
        for (index, &value) in nums.iter().enumerate() {
            index_of.insert(value, index as i32);
            if let Some(&partner) = index_of.get(&(target - value)) {
                return vec![partner, index as i32];
            }
        }
        Vec::new()
    }
}
