// expect: time-limit
// Searches a position again each time that it comes up.

impl Solution {
    pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
        (piles.iter().sum::<i32>() + lead(&piles, 1)) / 2
    }
}

fn lead(piles: &[i32], limit: usize) -> i32 {
    if piles.len() <= 2 * limit {
        return piles.iter().sum();
    }
    let (mut best, mut stones) = (i32::MIN, 0);
    for taken in 1..=2 * limit {
        stones += piles[taken - 1];
        best = best.max(stones - lead(&piles[taken..], limit.max(taken)));
    }
    best
}
