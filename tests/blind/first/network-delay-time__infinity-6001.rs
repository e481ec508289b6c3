// Mistake: The stand-in for infinity is 6001, taken from the number of edges.
// Breaks on: A long chain of slow edges whose delay is above 6000.

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        const INF: i32 = 6001;
        let mut dist = vec![INF; n as usize];
        dist[k as usize - 1] = 0;
        for _ in 1..n {
            for t in &times {
                let (u, v) = (t[0] as usize - 1, t[1] as usize - 1);
                dist[v] = dist[v].min(dist[u] + t[2]);
            }
        }
        let worst = *dist.iter().max().unwrap();
        if worst == INF {
            -1
        } else {
            worst
        }
    }
}
