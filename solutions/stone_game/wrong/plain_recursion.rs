// expect: time-limit
// Plays out both moves of every turn, and remembers nothing.

impl Solution {
    pub fn stone_game(piles: Vec<i32>) -> bool {
        lead(&piles) > 0
    }
}

fn lead(piles: &[i32]) -> i32 {
    let last = piles.len() - 1;
    if last == 0 { piles[0] } else { (piles[0] - lead(&piles[1..])).max(piles[last] - lead(&piles[..last])) }
}
