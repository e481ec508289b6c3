// expect: wrong-answer
// Takes the last step for the top, and always pays for it.

impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        let (mut lower, mut upper) = (0, 0);
        for price in cost {
            (lower, upper) = (upper, price + lower.min(upper));
        }
        upper
    }
}
