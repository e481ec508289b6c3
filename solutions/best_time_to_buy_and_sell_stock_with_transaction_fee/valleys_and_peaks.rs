// Follow one open trade from its lowest to its highest price. Close it only when the price has
// dropped from that peak by more than the fee, or below the valley.
// Time O(n), extra space O(1).

impl Solution {
    pub fn max_profit(prices: Vec<i32>, fee: i32) -> i32 {
        let (mut valley, mut peak, mut profit) = (prices[0], prices[0], 0);
        for price in prices {
            if peak - price > fee || price < valley {
                profit += (peak - valley - fee).max(0);
                (valley, peak) = (price, price);
            } else {
                peak = peak.max(price);
            }
        }
        profit + (peak - valley - fee).max(0)
    }
}
