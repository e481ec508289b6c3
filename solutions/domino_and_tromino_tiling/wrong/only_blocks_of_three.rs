// expect: wrong-answer
// Uses trominoes only in interlocked pairs, with no dominoes between them.

impl Solution {
    pub fn num_tilings(n: i32) -> i32 {
        const MODULUS: i64 = 1_000_000_007;
        let mut ways = vec![1, 1];
        for width in 2..=n as usize {
            let before_wide_block: i64 = if width > 2 { ways[width - 3] } else { 0 };
            ways.push((ways[width - 1] + ways[width - 2] + 2 * before_wide_block) % MODULUS);
        }
        ways[n as usize] as i32
    }
}
