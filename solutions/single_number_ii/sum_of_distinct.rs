// Three times the sum of the distinct values exceeds the real sum by twice the single one.
// Time O(n), space O(n).

use std::collections::HashSet;

impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        let values = || nums.iter().map(|&value| i64::from(value));
        let distinct: HashSet<i64> = values().collect();
        ((3 * distinct.iter().sum::<i64>() - values().sum::<i64>()) / 2) as i32
    }
}
