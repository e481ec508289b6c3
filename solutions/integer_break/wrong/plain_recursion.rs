// expect: time-limit
// Breaks the rest afresh every time, which takes O(2^n) calls.

impl Solution {
    pub fn integer_break(n: i32) -> i32 {
        (1..n).map(|first| first * (n - first).max(Self::integer_break(n - first))).max().unwrap_or(0)
    }
}
