// expect: wrong-answer
// Compares the lead with half the total, as if it were the number of stones that Alice takes.

impl Solution {
    pub fn stone_game(piles: Vec<i32>) -> bool {
        let mut leads = piles.clone();
        for length in 2..=piles.len() {
            for start in 0..=piles.len() - length {
                leads[start] = (piles[start] - leads[start + 1]).max(piles[start + length - 1] - leads[start]);
            }
        }
        leads[0] > piles.iter().sum::<i32>() / 2
    }
}
