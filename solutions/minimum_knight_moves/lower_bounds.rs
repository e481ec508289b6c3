// A move gains at most 2 on one axis and 3 on both together, and it changes the colour of the
// square. The least count that these facts allow is reached, except at two places near the start.
// Time O(1), extra space O(1).

impl Solution {
    pub fn min_knight_moves(x: i32, y: i32) -> i32 {
        let (long, short) = (x.abs().max(y.abs()), x.abs().min(y.abs()));
        match (long, short) {
            (1, 0) => 3,
            (2, 2) => 4,
            _ => {
                let moves = ((long + 1) / 2).max((long + short + 2) / 3);
                moves + (moves + long + short) % 2
            }
        }
    }
}
