// expect: wrong-answer
// Remembers a position by its first pile, whatever M was.

use std::collections::HashMap;

impl Solution {
    pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
        (piles.iter().sum::<i32>() + lead(&piles, 1, &mut HashMap::new())) / 2
    }
}

fn lead(piles: &[i32], limit: usize, known: &mut HashMap<usize, i32>) -> i32 {
    if piles.len() <= 2 * limit {
        return piles.iter().sum();
    }
    if let Some(&best) = known.get(&piles.len()) {
        return best;
    }
    let (mut best, mut stones) = (i32::MIN, 0);
    for taken in 1..=2 * limit {
        stones += piles[taken - 1];
        best = best.max(stones - lead(&piles[taken..], limit.max(taken), known));
    }
    known.insert(piles.len(), best);
    best
}
