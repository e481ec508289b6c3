// expect: wrong-answer
// Finds the best single trade.

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut holding, mut free) = (-prices[0], 0);
        for price in prices {
            (holding, free) = (holding.max(-price), free.max(holding + price));
        }
        free
    }
}
