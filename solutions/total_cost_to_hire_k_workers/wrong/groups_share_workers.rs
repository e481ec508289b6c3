// expect: wrong-answer
// Fills both sides in full even when they overlap, so a worker can be hired twice.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn total_cost(costs: Vec<i32>, k: i32, candidates: i32) -> i64 {
        let mut left = candidates as usize;
        let mut right = costs.len() - left;
        let mut considered: BinaryHeap<_> =
            (0..left).chain(right..costs.len()).map(|index| Reverse((costs[index], index))).collect();
        let mut total = 0;
        for _ in 0..k {
            let (cost, index) = considered.pop().unwrap().0;
            total += i64::from(cost);
            if left >= right {
                continue;
            }
            if index < left {
                considered.push(Reverse((costs[left], left)));
                left += 1;
            } else {
                right -= 1;
                considered.push(Reverse((costs[right], right)));
            }
        }
        total
    }
}
