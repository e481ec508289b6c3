// expect: time-limit
// Recurses on both moves, and remembers no result.

impl Solution {
    pub fn min_cost_climbing_stairs(cost: Vec<i32>) -> i32 {
        fn cheapest(cost: &[i32], step: usize) -> i32 {
            let Some(&here) = cost.get(step) else { return 0 };
            here + cheapest(cost, step + 1).min(cheapest(cost, step + 2))
        }
        cheapest(&cost, 0).min(cheapest(&cost, 1))
    }
}
