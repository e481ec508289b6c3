// expect: wrong-answer
// Assumes that good play never raises M above 8.

impl Solution {
    pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
        let count = piles.len();
        let mut best = vec![vec![0; count + 1]; count + 1];
        let mut remaining = 0;
        for (start, pile) in piles.iter().enumerate().rev() {
            remaining += pile;
            for limit in 1..=count {
                for taken in 1..=(2 * limit).min(count - start) {
                    best[start][limit] =
                        best[start][limit].max(remaining - best[start + taken][limit.max(taken).min(8)]);
                }
            }
        }
        best[0][1]
    }
}
