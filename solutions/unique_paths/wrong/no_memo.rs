// expect: time-limit
// Recurses on both moves, and remembers no result.

impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        if m == 1 || n == 1 { 1 } else { Self::unique_paths(m - 1, n) + Self::unique_paths(m, n - 1) }
    }
}
