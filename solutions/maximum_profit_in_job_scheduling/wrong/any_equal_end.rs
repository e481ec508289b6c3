// expect: wrong-answer
// Stops the binary search at any job that ends exactly at the start, although later ones may end
// then too.

impl Solution {
    pub fn job_scheduling(start_time: Vec<i32>, end_time: Vec<i32>, profit: Vec<i32>) -> i32 {
        let mut jobs: Vec<_> = (0..profit.len()).map(|job| (end_time[job], start_time[job], profit[job])).collect();
        jobs.sort_unstable();
        let mut best = vec![0; jobs.len() + 1];
        for (index, &(_, start, pay)) in jobs.iter().enumerate() {
            let (mut finished, mut high) = (0, index);
            while finished < high {
                let middle = (finished + high) / 2;
                if jobs[middle].0 <= start {
                    finished = middle + 1;
                } else {
                    high = middle;
                }
                if jobs[middle].0 == start {
                    break;
                }
            }
            best[index + 1] = best[index].max(best[finished] + pay);
        }
        best[jobs.len()]
    }
}
