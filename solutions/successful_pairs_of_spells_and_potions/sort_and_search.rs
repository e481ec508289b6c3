// In sorted order, the potions that succeed with a spell form a suffix. Binary
// search finds where it starts.
// Time O((n + m) log m), extra space O(1) besides the sort and the answer.

impl Solution {
    pub fn successful_pairs(spells: Vec<i32>, mut potions: Vec<i32>, success: i64) -> Vec<i32> {
        potions.sort_unstable();
        spells
            .into_iter()
            .map(|spell| {
                let too_weak = potions.partition_point(|&potion| i64::from(spell) * i64::from(potion) < success);
                (potions.len() - too_weak) as i32
            })
            .collect()
    }
}
