// Keep every difference that two groups can have. A new stone joins the heavier group or the
// lighter one.
// Time O(n * s log s) for a total s, extra space O(s).

use std::collections::BTreeSet;

impl Solution {
    pub fn last_stone_weight_ii(stones: Vec<i32>) -> i32 {
        let mut differences = BTreeSet::from([0_i32]);
        for stone in stones {
            differences = differences.iter().flat_map(|gap| [gap + stone, (gap - stone).abs()]).collect();
        }
        differences.first().copied().unwrap_or(0)
    }
}
