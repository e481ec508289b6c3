// Capital never falls, so always take the most profitable open project. Projects move into a max-
// heap in order of threshold.
// Time O(n log n), space O(n).

use std::collections::BinaryHeap;

impl Solution {
    pub fn find_maximized_capital(k: i32, w: i32, profits: Vec<i32>, capital: Vec<i32>) -> i32 {
        let mut locked: Vec<(i32, i32)> = capital.into_iter().zip(profits).collect();
        locked.sort_unstable_by(|a, b| b.cmp(a));
        let mut open = BinaryHeap::new();
        let mut wealth = w;
        for _ in 0..k {
            while let Some((_, profit)) = locked.pop_if(|project| project.0 <= wealth) {
                open.push(profit);
            }
            let Some(profit) = open.pop() else { break };
            wealth += profit;
        }
        wealth
    }
}
