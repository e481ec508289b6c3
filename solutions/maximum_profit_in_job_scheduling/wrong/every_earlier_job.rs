// expect: time-limit
// Compares each job with every earlier one: O(n^2).

impl Solution {
    pub fn job_scheduling(start_time: Vec<i32>, end_time: Vec<i32>, profit: Vec<i32>) -> i32 {
        let mut order: Vec<usize> = (0..profit.len()).collect();
        order.sort_unstable_by_key(|&job| start_time[job]);
        let mut best = profit.clone();
        for (place, &job) in order.iter().enumerate() {
            for &earlier in &order[..place] {
                if end_time[earlier] <= start_time[job] {
                    best[job] = best[job].max(best[earlier] + profit[job]);
                }
            }
        }
        best.into_iter().max().unwrap()
    }
}
