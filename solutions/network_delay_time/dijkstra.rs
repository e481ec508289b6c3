// Dijkstra's algorithm: handle arrivals in order of time. The first one at each node is final, and
// the last of those is the answer.
// Time O(n + e log e) for e links, space O(n + e).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn network_delay_time(times: Vec<Vec<i32>>, n: i32, k: i32) -> i32 {
        let mut links = vec![Vec::new(); n as usize + 1];
        for link in &times {
            links[link[0] as usize].push((link[1] as usize, link[2]));
        }
        let mut reached = vec![false; links.len()];
        let mut waiting = n;
        let mut arrivals = BinaryHeap::from([Reverse((0, k as usize))]);
        while let Some(Reverse((time, node))) = arrivals.pop() {
            if reached[node] {
                continue;
            }
            reached[node] = true;
            waiting -= 1;
            if waiting == 0 {
                return time;
            }
            arrivals.extend(links[node].iter().map(|&(next, delay)| Reverse((time + delay, next))));
        }
        -1
    }
}
