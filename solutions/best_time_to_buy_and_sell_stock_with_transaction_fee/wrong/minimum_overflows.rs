// expect: wrong-answer
// Starts the balance with a share at the least integer, which wraps when the fee exceeds the first
// price.

impl Solution {
    pub fn max_profit(prices: Vec<i32>, fee: i32) -> i32 {
        let (mut holding, mut free) = (i32::MIN, 0);
        for price in prices {
            (holding, free) = (holding.max(free - price), free.max(holding + price - fee));
        }
        free
    }
}
