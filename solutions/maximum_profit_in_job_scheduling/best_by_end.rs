// Sort by end, and keep the best pay for every prefix. A job is skipped, or added to the best of
// the jobs that end by its start, which a binary search finds.
// Time O(n log n), space O(n).

impl Solution {
    pub fn job_scheduling(start_time: Vec<i32>, end_time: Vec<i32>, profit: Vec<i32>) -> i32 {
        let mut jobs: Vec<_> = (0..profit.len()).map(|job| (end_time[job], start_time[job], profit[job])).collect();
        jobs.sort_unstable();
        let mut best = vec![0; jobs.len() + 1];
        for (index, &(_, start, pay)) in jobs.iter().enumerate() {
            let finished = jobs.partition_point(|&(end, _, _)| end <= start);
            best[index + 1] = best[index].max(best[finished] + pay);
        }
        best[jobs.len()]
    }
}
