// Each extra trade adds no more than the one before. So charge a fee for a trade and drop the
// limit: the answer is the least, over all fees, of the best profit plus k fees. That sum is
// convex in the fee.
// Time O(n log p) for a greatest price p, extra space O(1).

impl Solution {
    pub fn max_profit(k: i32, prices: Vec<i32>) -> i32 {
        let bound = |fee: i32| {
            let (mut holding, mut free) = (-prices[0], 0);
            for price in &prices {
                (holding, free) = (holding.max(free - price), free.max(holding + price - fee));
            }
            free + k * fee
        };
        let (mut low, mut high) = (0, prices.iter().copied().max().unwrap_or(0));
        while low < high {
            let middle = (low + high) / 2;
            if bound(middle) <= bound(middle + 1) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        bound(low)
    }
}
