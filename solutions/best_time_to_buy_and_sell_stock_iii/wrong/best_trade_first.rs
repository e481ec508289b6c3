// expect: wrong-answer
// Fixes the best single trade and adds the best beside it, although splitting it may earn more.

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (profit, buy, sell) = best_trade(&prices);
        profit + best_trade(&prices[..buy]).0.max(best_trade(&prices[sell..]).0)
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
