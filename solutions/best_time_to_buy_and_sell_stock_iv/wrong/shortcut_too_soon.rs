// expect: wrong-answer
// Ignores the limit once k is a third of the days, although up to half of them can start a trade.

impl Solution {
    pub fn max_profit(k: i32, prices: Vec<i32>) -> i32 {
        let trades = k as usize;
        if trades > prices.len() / 3 {
            return prices.windows(2).map(|pair| (pair[1] - pair[0]).max(0)).sum();
        }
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
