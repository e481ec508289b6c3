// expect: time-limit
// Tries trading and waiting on every day, and remembers no result.

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        fn best(prices: &[i32], day: usize, holding: bool) -> i32 {
            let Some(&price) = prices.get(day) else { return 0 };
            let trade =
                if holding { best(prices, day + 2, false) + price } else { best(prices, day + 1, true) - price };
            trade.max(best(prices, day + 1, holding))
        }
        best(&prices, 0, false)
    }
}
