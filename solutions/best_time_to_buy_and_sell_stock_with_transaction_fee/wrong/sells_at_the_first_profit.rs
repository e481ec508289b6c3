// expect: wrong-answer
// Sells as soon as the fee is covered, and pays it again if the price goes on rising.

impl Solution {
    pub fn max_profit(prices: Vec<i32>, fee: i32) -> i32 {
        let (mut lowest, mut profit) = (prices[0], 0);
        for price in prices {
            if price - lowest > fee {
                profit += price - lowest - fee;
                lowest = price;
            }
            lowest = lowest.min(price);
        }
        profit
    }
}
