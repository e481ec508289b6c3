// A path chooses which of its m + n - 2 steps go along the shorter side. Each partial product is
// itself a binomial coefficient, so every division is exact.
// Time O(min(m, n)), space O(1).

impl Solution {
    pub fn unique_paths(m: i32, n: i32) -> i32 {
        let (short, long) = (i64::from(m.min(n)), i64::from(m.max(n)));
        (1..short).fold(1, |paths, step| paths * (long - 1 + step) / step) as i32
    }
}
