// expect: wrong-answer
// Keeps the strength that is needed in 32 bits, though a weak spell may need
// 10^10.

impl Solution {
    pub fn successful_pairs(spells: Vec<i32>, mut potions: Vec<i32>, success: i64) -> Vec<i32> {
        potions.sort_unstable();
        spells
            .into_iter()
            .map(|spell| {
                let needed = ((success - 1) / i64::from(spell) + 1) as i32;
                let too_weak = potions.partition_point(|&potion| potion < needed);
                (potions.len() - too_weak) as i32
            })
            .collect()
    }
}
