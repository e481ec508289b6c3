// expect: time-limit
// Multiplies every spell by every potion.

impl Solution {
    pub fn successful_pairs(spells: Vec<i32>, potions: Vec<i32>, success: i64) -> Vec<i32> {
        spells
            .iter()
            .map(|&spell| {
                potions.iter().filter(|&&potion| i64::from(spell) * i64::from(potion) >= success).count() as i32
            })
            .collect()
    }
}
