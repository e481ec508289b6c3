// expect: time-limit
// Counts upwards from every value, not only from the start of a run.

use std::collections::HashSet;

impl Solution {
    pub fn longest_consecutive(nums: Vec<i32>) -> i32 {
        let values: HashSet<i32> = nums.into_iter().collect();
        let starts = values.iter();
        starts.map(|&start| (start..).take_while(|value| values.contains(value)).count()).max().unwrap_or(0) as i32
    }
}
