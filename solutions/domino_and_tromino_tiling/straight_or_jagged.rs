// Count the ways to cover the first columns with a straight edge, and with one cell of the last
// column still free.
// Time O(n), extra space O(1).

impl Solution {
    pub fn num_tilings(n: i32) -> i32 {
        const MODULUS: i64 = 1_000_000_007;
        // `narrower` is the straight count for one column fewer.
        let (mut narrower, mut straight, mut jagged) = (0, 1, 0);
        for _ in 0..n {
            (narrower, straight, jagged) =
                (straight, (straight + narrower + jagged) % MODULUS, (jagged + 2 * narrower) % MODULUS);
        }
        straight as i32
    }
}
