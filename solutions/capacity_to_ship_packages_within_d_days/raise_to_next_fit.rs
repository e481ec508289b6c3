// Start from the average load. If the ship is too small, nothing changes until
// some day can take one more package, so raise the capacity to the least such
// load. The answer is within one package of the average.
// Time O(n W) at worst for a heaviest package W, extra space O(1).

impl Solution {
    pub fn ship_within_days(weights: Vec<i32>, days: i32) -> i32 {
        let mut capacity = weights.iter().sum::<i32>() / days;
        loop {
            let (mut shipped, mut next_fit) = (0, i32::MAX);
            for _ in 0..days {
                let mut load = 0;
                while shipped < weights.len() && load + weights[shipped] <= capacity {
                    load += weights[shipped];
                    shipped += 1;
                }
                let Some(left_behind) = weights.get(shipped) else { return capacity };
                next_fit = next_fit.min(load + left_behind);
            }
            capacity = next_fit;
        }
    }
}
