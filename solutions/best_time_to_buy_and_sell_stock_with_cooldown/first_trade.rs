// From each day, either wait, or buy and try every day to sell, going on two days after it.
// Time O(n^2), space O(n).

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let mut best_from = vec![0; prices.len() + 2];
        for buy in (0..prices.len()).rev() {
            let trades = (buy + 1..prices.len()).map(|sell| prices[sell] - prices[buy] + best_from[sell + 2]);
            best_from[buy] = trades.fold(best_from[buy + 1], i32::max);
        }
        best_from[0]
    }
}
