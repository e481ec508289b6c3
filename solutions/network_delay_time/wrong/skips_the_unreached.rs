// expect: wrong-answer
// Reports the last arrival even when some node gets none.

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut earliest = vec![i32::MAX; n as usize];
        earliest[k as usize - 1] = 0;
        for _ in 1..n {
            for link in &times {
                let (from, to) = (link[0] as usize - 1, link[1] as usize - 1);
                earliest[to] = earliest[to].min(earliest[from].saturating_add(link[2]));
            }
        }
        earliest.into_iter().filter(|&time| time < i32::MAX).max().unwrap_or(-1)
    }
}
