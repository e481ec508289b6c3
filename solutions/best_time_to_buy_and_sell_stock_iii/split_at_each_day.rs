// Record the best single trade from each day on. Then walk forwards, and add to it the best trade
// that ends on that day.
// Time and extra space O(n).

impl Solution {
    pub fn max_profit(prices: Vec<i32>) -> i32 {
        let mut best_from = vec![0; prices.len() + 1];
        let mut highest = 0;
        for (day, &price) in prices.iter().enumerate().rev() {
            highest = highest.max(price);
            best_from[day] = best_from[day + 1].max(highest - price);
        }
        let (mut lowest, mut best) = (prices[0], 0);
        for (price, later) in prices.into_iter().zip(best_from) {
            lowest = lowest.min(price);
            best = best.max(price - lowest + later);
        }
        best
    }
}
