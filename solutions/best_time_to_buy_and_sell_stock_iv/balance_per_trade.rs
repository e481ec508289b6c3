// For each number of trades, keep the best balance with a share in hand and the best without one.
// Time O(n * k), extra space O(k).

impl Solution {
    pub fn max_profit(k: i32, prices: Vec<i32>) -> i32 {
        let trades = k as usize;
        let mut holding = vec![-prices[0]; trades + 1];
        let mut free = vec![0; trades + 1];
        for price in prices {
            for trade in 1..=trades {
                holding[trade] = holding[trade].max(free[trade - 1] - price);
                free[trade] = free[trade].max(holding[trade] + price);
            }
        }
        free[trades]
    }
}
