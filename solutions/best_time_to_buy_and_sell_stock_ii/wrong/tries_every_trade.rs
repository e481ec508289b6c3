// expect: time-limit
// Tries every first trade and recurses on the days after it, remembering nothing.

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        best(&prices)
    }
}

fn best(prices: &[i32]) -> i32 {
    let mut most = 0;
    for buy in 0..prices.len() {
        for sell in buy + 1..prices.len() {
            if prices[sell] > prices[buy] {
                most = most.max(prices[sell] - prices[buy] + best(&prices[sell + 1..]));
            }
        }
    }
    most
}
