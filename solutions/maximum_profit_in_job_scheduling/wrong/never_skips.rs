// expect: wrong-answer
// Stores the best pay that uses each job, and builds on the latest job that fits even if it is a
// poor one.

impl Solution {
    pub fn job_scheduling(start_time: Vec<i32>, end_time: Vec<i32>, profit: Vec<i32>) -> i32 {
        let mut jobs: Vec<_> = (0..profit.len()).map(|job| (end_time[job], start_time[job], profit[job])).collect();
        jobs.sort_unstable();
        let mut best = vec![0; jobs.len() + 1];
        for (index, &(_, start, pay)) in jobs.iter().enumerate() {
            let finished = jobs.partition_point(|&(end, _, _)| end <= start);
            best[index + 1] = best[finished] + pay;
        }
        *best.iter().max().unwrap()
    }
}
