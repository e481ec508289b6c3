// The player to move gets all the stones that are left, less the opponent's best from the next
// position. Tabulate that by first pile and by M, from the end of the row.
// Time O(n^3), space O(n^2).

impl Solution {
    pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
        let count = piles.len();
        let mut best = vec![vec![0; count + 1]; count + 1];
        let mut remaining = 0;
        for (start, pile) in piles.iter().enumerate().rev() {
            remaining += pile;
            for limit in 1..=count {
                for taken in 1..=(2 * limit).min(count - start) {
                    best[start][limit] = best[start][limit].max(remaining - best[start + taken][limit.max(taken)]);
                }
            }
        }
        best[0][1]
    }
}
