// Keep the best balance with a share in hand, and the best without one.
// Time O(n), extra space O(1).

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut holding, mut free) = (-prices[0], 0);
        for price in prices {
            (holding, free) = (holding.max(free - price), free.max(holding + price));
        }
        free
    }
}
