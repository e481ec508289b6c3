// expect: time-limit
// Tries every three positions, and leaves the repeats to a set.

use std::collections::HashSet;

impl Solution {
    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut triples = HashSet::new();
        for i in 0..nums.len() {
            for j in i + 1..nums.len() {
                for k in j + 1..nums.len() {
                    if nums[i] + nums[j] + nums[k] == 0 {
                        triples.insert([nums[i], nums[j], nums[k]]);
                    }
                }
            }
        }
        triples.into_iter().map(Vec::from).collect()
    }
}
