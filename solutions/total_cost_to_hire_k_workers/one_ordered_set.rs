// Keep all who are considered in one set, ordered by cost and index. A hired worker's index tells
// which side to refill.
// Time O((k + c) log c) for c candidates, space O(c).

use std::collections::BTreeSet;

impl Solution {
    pub fn total_cost(costs: Vec<i32>, k: i32, candidates: i32) -> i64 {
        let mut left = candidates as usize;
        let mut right = (costs.len() - left).max(left);
        let mut considered: BTreeSet<_> =
            (0..left).chain(right..costs.len()).map(|index| (costs[index], index)).collect();
        let mut total = 0;
        for _ in 0..k {
            let (cost, index) = considered.pop_first().unwrap();
            total += i64::from(cost);
            if left == right {
                continue;
            }
            if index < left {
                considered.insert((costs[left], left));
                left += 1;
            } else {
                right -= 1;
                considered.insert((costs[right], right));
            }
        }
        total
    }
}
