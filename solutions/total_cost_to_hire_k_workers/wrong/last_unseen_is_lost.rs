// expect: wrong-answer
// Stops refilling while one worker is still unseen.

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
            if left == right || (left + 1 == right && !considered.is_empty()) {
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
