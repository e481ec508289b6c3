// expect: wrong-answer
// Sells when the price falls, and so is left with the share if the last days rise.

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let (mut bought, mut profit) = (prices[0], 0);
        for pair in prices.windows(2) {
            if pair[1] < pair[0] {
                profit += pair[0] - bought;
                bought = pair[1];
            }
        }
        profit
    }
}
