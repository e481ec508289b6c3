// expect: time-limit
// Finds the best trade on both sides of every day from scratch: O(n^2).

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        (0..prices.len()).map(|day| best_trade(&prices[..day]).0 + best_trade(&prices[day..]).0).max().unwrap()
    }
}

/// The profit of the best single trade, and its two days.
fn best_trade(prices: &[i32]) -> (i32, usize, usize) {
    let (mut lowest, mut best) = (0, (0, 0, 0));
    for (day, &price) in prices.iter().enumerate() {
        if price < prices[lowest] {
            lowest = day;
        }
        if price - prices[lowest] > best.0 {
            best = (price - prices[lowest], lowest, day);
        }
    }
    best
}
