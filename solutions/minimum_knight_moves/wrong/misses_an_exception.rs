// expect: wrong-answer
// Trusts the formula at (2, 2), which two moves cannot reach.

impl Solution {
    pub fn min_knight_moves(x: i32, y: i32) -> i32 {
        let (long, short) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
        match (long, short) {
            (1, 0) => 3,
            _ => {
                let moves = ((long + 1) / 2).max((long + short + 2) / 3);
                moves + (moves + long + short) % 2
            }
        }
    }
}
