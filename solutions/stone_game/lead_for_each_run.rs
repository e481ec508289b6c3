// For each run of piles, find the lead that the player to move can force: an end pile, less the
// opponent's lead on the rest.
// Time O(n^2), extra space O(n).

impl Solution {
    pub fn stone_game(piles: Vec<i32>) -> bool {
        // After each round, `leads[start]` is for the run of `length` piles from `start`.
        let mut leads = piles.clone();
        for length in 2..=piles.len() {
            for start in 0..=piles.len() - length {
                leads[start] = (piles[start] - leads[start + 1]).max(piles[start + length - 1] - leads[start]);
            }
        }
        leads[0] > 0
    }
}
