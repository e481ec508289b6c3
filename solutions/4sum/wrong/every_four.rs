// expect: time-limit
// Tries every four positions, and leaves the repeats to a set.

use std::collections::HashSet;

impl Solution {
    pub fn four_sum(nums: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        let n = nums.len();
        let mut groups = HashSet::new();
        for a in 0..n {
            for b in a + 1..n {
                for c in b + 1..n {
                    for d in c + 1..n {
                        let mut group = vec![nums[a], nums[b], nums[c], nums[d]];
                        if group.iter().map(|&value| i64::from(value)).sum::<i64>() == i64::from(target) {
                            group.sort();
                            groups.insert(group);
                        }
                    }
                }
            }
        }
        groups.into_iter().collect()
    }
}
