// expect: time-limit
// Has a right recurrence, but remembers nothing.

impl Solution {
    pub fn num_tilings(n: i32) -> i32 {
        if n <= 2 {
            return n.max(1);
        }
        ((2 * i64::from(Self::num_tilings(n - 1)) + i64::from(Self::num_tilings(n - 3))) % 1_000_000_007) as i32
    }
}
