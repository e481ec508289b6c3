// expect: wrong-answer
// Takes every job that fits, in order of end, which gives the most jobs but not the most pay.

impl Solution {
    pub fn job_scheduling(start_time: Vec<i32>, end_time: Vec<i32>, profit: Vec<i32>) -> i32 {
        let mut jobs: Vec<_> = (0..profit.len()).map(|job| (end_time[job], start_time[job], profit[job])).collect();
        jobs.sort_unstable();
        let (mut free, mut total) = (0, 0);
        for (end, start, pay) in jobs {
            if start >= free {
                free = end;
                total += pay;
            }
        }
        total
    }
}
