// expect: wrong-answer
// Buys from the balance of the same trade, so the limit has no effect.

impl Solution {
    pub fn max_profit(k: i32, prices: Vec<i32>) -> i32 {
        let trades = k as usize;
        let mut holding = vec![-prices[0]; trades + 1];
        let mut free = vec![0; trades + 1];
        for price in prices {
            for trade in 1..=trades {
                holding[trade] = holding[trade].max(free[trade] - price);
                free[trade] = free[trade].max(holding[trade] + price);
            }
        }
        free[trades]
    }
}
