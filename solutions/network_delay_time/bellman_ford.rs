// A quickest path has at most n - 1 links, so that many rounds of trying every link find them all.
// Time O(n * e) for e links, space O(n).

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
        earliest.into_iter().max().filter(|&time| time < i32::MAX).unwrap_or(-1)
    }
}
