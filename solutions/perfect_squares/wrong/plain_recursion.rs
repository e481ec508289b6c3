// expect: time-limit
// Tries every last square, and remembers nothing.

impl Solution {
    pub fn num_squares(n: i32) -> i32 {
        (1..=n.isqrt()).map(|root| 1 + Self::num_squares(n - root * root)).min().unwrap_or(0)
    }
}
