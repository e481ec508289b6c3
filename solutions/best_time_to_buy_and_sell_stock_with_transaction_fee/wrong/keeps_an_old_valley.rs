// expect: wrong-answer
// Moves the valley only after a drop of more than the fee, and so misses a slightly cheaper day to
// buy.

impl Solution {
    pub fn max_profit(prices: Vec<i32>, fee: i32) -> i32 {
        let (mut valley, mut peak, mut profit) = (prices[0], prices[0], 0);
        for price in prices {
            if peak - price > fee {
                profit += (peak - valley - fee).max(0);
                (valley, peak) = (price, price);
            } else {
                peak = peak.max(price);
            }
        }
        profit + (peak - valley - fee).max(0)
    }
}
