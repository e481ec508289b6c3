// expect: wrong-answer
// Ignores that the sale must follow the purchase.

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        prices.iter().max().unwrap() - prices.iter().min().unwrap()
    }
}
