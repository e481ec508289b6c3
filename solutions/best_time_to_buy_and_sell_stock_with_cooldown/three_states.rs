// Keep the best balance while holding a share, on the day of a sale, and when free to buy.
// Time O(n), space O(1).

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut holding, mut just_sold, mut free) = (-prices[0], 0, 0);
        for price in prices {
            (holding, just_sold, free) = (holding.max(free - price), holding + price, free.max(just_sold));
        }
        free.max(just_sold)
    }
}
