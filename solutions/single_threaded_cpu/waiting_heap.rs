// Tasks enter a heap in order of arrival, and leave it by duration and index. When it is empty,
// the clock jumps to the next arrival.
// Time O(n log n), space O(n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn get_order(tasks: Vec<Vec<i32>>) -> Vec<i32> {
        let arrival = |task: usize| i64::from(tasks[task][0]);
        let mut coming: Vec<usize> = (0..tasks.len()).collect();
        coming.sort_unstable_by_key(|&task| Reverse(arrival(task)));
        let (mut waiting, mut order, mut clock) = (BinaryHeap::new(), Vec::new(), 0);
        while order.len() < tasks.len() {
            while let Some(task) = coming.pop_if(|task| arrival(*task) <= clock) {
                waiting.push(Reverse((tasks[task][1], task)));
            }
            if let Some(Reverse((duration, task))) = waiting.pop() {
                clock += i64::from(duration);
                order.push(task as i32);
            } else {
                clock = arrival(coming[coming.len() - 1]);
            }
        }
        order
    }
}
