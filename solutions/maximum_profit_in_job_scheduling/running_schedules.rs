// Go through the jobs by start. A heap holds the schedules whose last job still runs, and each new
// job extends the richest one that has finished.
// Time O(n log n), space O(n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn job_scheduling(start_time: Vec<i32>, end_time: Vec<i32>, profit: Vec<i32>) -> i32 {
        let mut order: Vec<usize> = (0..profit.len()).collect();
        order.sort_unstable_by_key(|&job| start_time[job]);
        let mut running = BinaryHeap::new();
        let (mut finished, mut best) = (0, 0);
        for job in order {
            while let Some(&Reverse((end, pay))) = running.peek() {
                if end > start_time[job] {
                    break;
                }
                finished = finished.max(pay);
                running.pop();
            }
            running.push(Reverse((end_time[job], finished + profit[job])));
            best = best.max(finished + profit[job]);
        }
        best
    }
}
