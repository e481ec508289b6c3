// expect: time-limit
// For each day of sale, tries every earlier day of purchase: O(n^2).

impl Solution {
    pub fn max_profit(prices: Vec<i32>, fee: i32) -> i32 {
        let mut best = vec![0_i64; prices.len() + 1];
        for sell in 0..prices.len() {
            best[sell + 1] = best[sell];
            for buy in 0..sell {
                best[sell + 1] = best[sell + 1].max(best[buy] + i64::from(prices[sell] - prices[buy] - fee));
            }
        }
        best[prices.len()] as i32
    }
}
