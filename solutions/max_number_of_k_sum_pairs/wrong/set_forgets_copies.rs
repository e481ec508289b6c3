// expect: wrong-answer
// Keeps the waiting values in a set, which holds one copy of each.

use std::collections::HashSet;

impl Solution {
    pub fn max_operations(nums: Vec<i32>, k: i32) -> i32 {
        let mut waiting = HashSet::new();
        let mut pairs = 0;
        for value in nums {
            if waiting.remove(&(k - value)) {
                pairs += 1;
            } else {
                waiting.insert(value);
            }
        }
        pairs
    }
}
