// The cheapest way onto a step comes from one of the two below it. The top is reached from one of
// the last two.
// Time O(n), space O(1).

impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        let (mut lower, mut upper) = (0, 0);
        for price in cost {
            (lower, upper) = (upper, price + lower.min(upper));
        }
        lower.min(upper)
    }
}
