// expect: time-limit
// Tries acting and waiting on every day, and remembers nothing.

impl Solution {
    pub fn max_profit(k: i32, prices: Vec<i32>) -> i32 {
        best(&prices, 2 * k)
    }
}

fn best(prices: &[i32], steps: i32) -> i32 {
    if prices.is_empty() || steps == 0 {
        return 0;
    }
    let cash = if steps % 2 == 0 { -prices[0] } else { prices[0] };
    best(&prices[1..], steps).max(cash + best(&prices[1..], steps - 1))
}
