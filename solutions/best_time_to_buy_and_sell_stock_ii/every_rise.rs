// Any trade is a chain of one-day trades, so collect every rise from one day to the next and skip
// every fall.
// Time O(n), extra space O(1).

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        prices.windows(2).map(|pair| (pair[1] - pair[0]).max(0)).sum()
    }
}
