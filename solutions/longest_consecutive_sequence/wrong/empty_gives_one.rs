// expect: wrong-answer
// Assumes that there is always a run of one.

use std::collections::HashSet;

impl Solution {
    pub fn longest_consecutive(nums: Vec<i32>) -> i32 {
        let values: HashSet<i32> = nums.into_iter().collect();
        let starts = values.iter().filter(|&&value| !values.contains(&(value - 1)));
        starts.map(|&start| (start..).take_while(|value| values.contains(value)).count()).max().unwrap_or(1) as i32
    }
}
