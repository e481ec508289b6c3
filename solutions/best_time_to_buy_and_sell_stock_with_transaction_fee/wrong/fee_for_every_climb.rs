// expect: wrong-answer
// Treats each unbroken climb as a trade of its own, although holding through a small dip saves a
// fee.

impl Solution {
    pub fn max_profit(prices: Vec<i32>, fee: i32) -> i32 {
        prices.chunk_by(|a, b| a <= b).map(|run| (run[run.len() - 1] - run[0] - fee).max(0)).sum()
    }
}
