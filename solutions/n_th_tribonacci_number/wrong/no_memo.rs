// expect: time-limit
// Follows the definition recursively, and remembers no term.

impl Solution {
    pub fn tribonacci(n: i32) -> i32 {
        match n {
            0 => 0,
            1 | 2 => 1,
            _ => Self::tribonacci(n - 1) + Self::tribonacci(n - 2) + Self::tribonacci(n - 3),
        }
    }
}
