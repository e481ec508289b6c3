// expect: time-limit
// Recurses on both moves, and remembers no result.

impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        if n <= 1 { 1 } else { Self::climb_stairs(n - 1) + Self::climb_stairs(n - 2) }
    }
}
