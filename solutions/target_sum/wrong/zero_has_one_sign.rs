// expect: wrong-answer
// Counts +0 and -0 as one choice.

use std::collections::HashMap;

impl Solution {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        let mut ways = HashMap::from([(0, 1)]);
        for number in nums.into_iter().filter(|&number| number != 0) {
            let mut next = HashMap::new();
            for (sum, count) in ways {
                *next.entry(sum + number).or_default() += count;
                *next.entry(sum - number).or_default() += count;
            }
            ways = next;
        }
        ways.get(&target).copied().unwrap_or(0)
    }
}
