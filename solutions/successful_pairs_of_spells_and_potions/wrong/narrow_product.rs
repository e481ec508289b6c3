// expect: wrong-answer
// Multiplies in 32 bits, and widens the product too late.

impl Solution {
    pub fn successful_pairs(spells: Vec<i32>, mut potions: Vec<i32>, success: i64) -> Vec<i32> {
        potions.sort_unstable();
        spells
            .into_iter()
            .map(|spell| {
                let too_weak = potions.partition_point(|&potion| i64::from(spell * potion) < success);
                (potions.len() - too_weak) as i32
            })
            .collect()
    }
}
