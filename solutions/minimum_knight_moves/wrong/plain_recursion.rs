// expect: time-limit
// Tries both moves towards the start from every square, and remembers nothing.

impl Solution {
    pub fn min_knight_moves(x: i32, y: i32) -> i32 {
        let (x, y) = (x.abs(), y.abs());
        match x + y {
            0 => 0,
            2 => 2,
            _ => 1 + Self::min_knight_moves(x - 1, y - 2).min(Self::min_knight_moves(x - 2, y - 1)),
        }
    }
}
