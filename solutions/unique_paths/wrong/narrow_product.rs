// expect: wrong-answer
// Multiplies in 32 bits, which overflows before the division.

impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        (1..m.min(n)).fold(1i32, |paths, step| paths.wrapping_mul(m.max(n) - 1 + step) / step)
    }
}
