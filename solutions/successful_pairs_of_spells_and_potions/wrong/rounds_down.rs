// expect: wrong-answer
// Rounds the strength that is needed down instead of up.

impl Solution {
    pub fn successful_pairs(spells: Vec<i32>, mut potions: Vec<i32>, success: i64) -> Vec<i32> {
        potions.sort_unstable();
        spells
            .into_iter()
            .map(|spell| {
                let too_weak = potions.partition_point(|&potion| i64::from(potion) < success / i64::from(spell));
                (potions.len() - too_weak) as i32
            })
            .collect()
    }
}
