// Tabulate how many potions have at least each strength. A spell needs success
// / spell, rounded up, so its count is one look-up.
// Time O(n + m + P) and extra space O(P) for a strongest potion P.

impl Solution {
    pub fn successful_pairs(spells: Vec<i32>, potions: Vec<i32>, success: i64) -> Vec<i32> {
        let strongest = potions.iter().copied().max().unwrap_or(0) as usize;
        let mut at_least = vec![0; strongest + 1];
        for potion in potions {
            at_least[potion as usize] += 1;
        }
        for strength in (0..strongest).rev() {
            at_least[strength] += at_least[strength + 1];
        }
        spells
            .into_iter()
            .map(|spell| {
                let needed = (success as usize).div_ceil(spell as usize);
                at_least.get(needed).copied().unwrap_or(0)
            })
            .collect()
    }
}
