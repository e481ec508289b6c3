// expect: wrong-answer
// Marks "no share" with a buying price of 0, which is a legal price.

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut bought, mut profit) = (0, 0);
        for price in prices {
            if bought != 0 && price > bought {
                profit += price - bought;
            }
            bought = price;
        }
        profit
    }
}
