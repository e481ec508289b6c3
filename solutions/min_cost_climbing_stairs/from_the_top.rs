// Turn each cost into the cost of finishing from that step, working downwards in place.
// Time O(n), space O(1).

impl Solution {
    pub fn min_cost_climbing_stairs(mut cost: Vec<i32>) -> i32 {
        for step in (0..cost.len() - 2).rev() {
            cost[step] += cost[step + 1].min(cost[step + 2]);
        }
        cost[0].min(cost[1])
    }
}
