// expect: wrong-answer
// Stops the search at any exact product, and misses the equal potions before
// it.

impl Solution {
    pub fn successful_pairs(spells: Vec<i32>, mut potions: Vec<i32>, success: i64) -> Vec<i32> {
        potions.sort_unstable();
        spells
            .into_iter()
            .map(|spell| {
                let too_weak = potions
                    .binary_search_by_key(&success, |&potion| i64::from(spell) * i64::from(potion))
                    .unwrap_or_else(|index| index);
                (potions.len() - too_weak) as i32
            })
            .collect()
    }
}
