// expect: wrong-answer
// Never starts on step 1.

impl Solution {
    pub fn min_cost_climbing_stairs(mut cost: Vec<i32>) -> i32 {
        for step in (0..cost.len() - 2).rev() {
            cost[step] += cost[step + 1].min(cost[step + 2]);
        }
        cost[0]
    }
}
