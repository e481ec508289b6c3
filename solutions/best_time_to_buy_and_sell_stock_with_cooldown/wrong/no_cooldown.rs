// expect: wrong-answer
// Buys on the day after a sale.

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut holding, mut just_sold, mut free) = (-prices[0], 0, 0);
        for price in prices {
            (holding, just_sold, free) =
                (holding.max(free.max(just_sold) - price), holding + price, free.max(just_sold));
        }
        free.max(just_sold)
    }
}
