// expect: wrong-answer
// Rounds half of an odd total up, so the lighter group may be the heavier and the answer negative.

impl Solution {
    pub fn last_stone_weight_ii(stones: Vec<i32>) -> i32 {
        let total: i32 = stones.iter().sum();
        let half = (total as usize).div_ceil(2);
        let mut reachable = vec![false; half + 1];
        reachable[0] = true;
        for stone in stones {
            let weight = stone as usize;
            for sum in (weight..=half).rev() {
                reachable[sum] |= reachable[sum - weight];
            }
        }
        let lighter = reachable.iter().rposition(|&can| can).unwrap_or(0);
        total - 2 * lighter as i32
    }
}
