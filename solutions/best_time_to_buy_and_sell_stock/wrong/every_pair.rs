// expect: time-limit
// Tries every day to buy with every later day to sell.

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let mut best = 0;
        for (day, &bought) in prices.iter().enumerate() {
            for &sold in &prices[day..] {
                best = best.max(i64::from(sold) - i64::from(bought));
            }
        }
        best as i32
    }
}
