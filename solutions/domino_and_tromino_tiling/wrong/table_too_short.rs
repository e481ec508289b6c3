// expect: runtime-error
// Writes the count for two columns into a table that may end at one.

impl Solution {
    pub fn num_tilings(n: i32) -> i32 {
        let n = n as usize;
        let mut ways = vec![1_i64; n + 1];
        ways[2] = 2;
        for width in 3..=n {
            ways[width] = (2 * ways[width - 1] + ways[width - 3]) % 1_000_000_007;
        }
        ways[n] as i32
    }
}
