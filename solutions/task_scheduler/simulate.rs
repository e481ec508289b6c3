// In each slot, run the ready letter with the most tasks left. Letters that are
// cooling down wait in a queue.
// Time O(s) for a schedule of s slots, extra space O(1).

use std::collections::{BinaryHeap, HashMap, VecDeque};

impl Solution {
    pub fn least_interval(tasks: Vec<char>, n: i32) -> i32 {
        let mut counts = HashMap::new();
        for task in tasks {
            *counts.entry(task).or_insert(0) += 1;
        }
        let mut ready: BinaryHeap<i32> = counts.into_values().collect();
        let mut cooling = VecDeque::new();
        let mut time = 0;
        while !ready.is_empty() || !cooling.is_empty() {
            time += 1;
            if let Some(left @ 2..) = ready.pop() {
                cooling.push_back((time + n, left - 1));
            }
            if cooling.front().is_some_and(|&(until, _)| until == time) {
                ready.extend(cooling.pop_front().map(|(_, left)| left));
            }
        }
        time
    }
}
