// expect: wrong-answer
// Sets M to X, even when X is smaller.

impl Solution {
    pub fn stone_game_ii(piles: Vec<i32>) -> i32 {
        let count = piles.len();
        let mut best = vec![vec![0; count + 1]; count + 1];
        let mut remaining = 0;
        for (start, pile) in piles.iter().enumerate().rev() {
            remaining += pile;
            for limit in 1..=count {
                for taken in 1..=(2 * limit).min(count - start) {
                    best[start][limit] = best[start][limit].max(remaining - best[start + taken][taken]);
                }
            }
        }
        best[0][1]
    }
}
