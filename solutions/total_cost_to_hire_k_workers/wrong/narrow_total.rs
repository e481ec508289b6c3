// expect: wrong-answer
// Adds up the prices in 32 bits.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn total_cost(costs: Vec<i32>, k: i32, candidates: i32) -> i64 {
        let candidates = candidates as usize;
        let mut unseen = costs.into_iter().map(Reverse);
        let (mut front, mut back) = (BinaryHeap::new(), BinaryHeap::new());
        let mut total = 0;
        for _ in 0..k {
            front.extend(unseen.by_ref().take(candidates - front.len()));
            back.extend(unseen.by_ref().rev().take(candidates - back.len()));
            // Under `Reverse` the cheaper worker is the greater, and an empty heap's `None` is least.
            let side = if front.peek() >= back.peek() { &mut front } else { &mut back };
            total += i64::from(side.pop().unwrap().0);
        }
        i64::from(total as i32)
    }
}
