// Split off the last block that no vertical line can cut. There is one such block of width 1, one
// of width 2, and two of every greater width.
// Time O(n^2), extra space O(n).

impl Solution {
    pub fn num_tilings(n: i32) -> i32 {
        const MODULUS: i64 = 1_000_000_007;
        let mut ways = vec![1, 1];
        for width in 2..=n as usize {
            let before_wide_block: i64 = ways[..width - 2].iter().sum();
            ways.push((ways[width - 1] + ways[width - 2] + 2 * before_wide_block) % MODULUS);
        }
        ways[n as usize] as i32
    }
}
