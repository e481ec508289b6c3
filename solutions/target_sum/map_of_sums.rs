// Keep the number of sign choices that lead to each sum, and branch both ways at every item.
// Time O(n * total), space O(total).

use std::collections::HashMap;

impl Solution {
    pub fn find_target_sum_ways(nums: Vec<i32>, target: i32) -> i32 {
        let mut ways = HashMap::from([(0, 1)]);
        for number in nums {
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
