impl Solution {
    pub fn max_profit(prices: Vec<i32>, fee: i32) -> i32 {
        let (mut low, mut high, mut total) = (prices[0], prices[0], 0);
        for &p in &prices {
            if high - p >= fee {
                total += (high - low - fee).max(0);
                low = p;
                high = p;
            } else if p > high {
                high = p;
            }
        }
        total + (high - low - fee).max(0)
    }
}
