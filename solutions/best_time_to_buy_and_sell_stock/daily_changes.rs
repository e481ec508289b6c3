// A profit is the sum of a run of daily changes. Extend the run until its sum turns negative.
// Time O(n), space O(1).

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut run, mut best) = (0, 0);
        for days in prices.windows(2) {
            run = (run + days[1] - days[0]).max(0);
            best = best.max(run);
        }
        best
    }
}
