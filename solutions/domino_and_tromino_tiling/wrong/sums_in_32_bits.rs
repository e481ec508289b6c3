// expect: wrong-answer
// Adds three residues in 32 bits before it reduces them.

impl Solution {
    pub fn num_tilings(n: i32) -> i32 {
        const MODULUS: i32 = 1_000_000_007;
        let (mut narrower, mut straight, mut jagged) = (0, 1, 0);
        for _ in 0..n {
            (narrower, straight, jagged) =
                (straight, (straight + narrower + jagged) % MODULUS, (jagged + 2 * narrower) % MODULUS);
        }
        straight
    }
}
