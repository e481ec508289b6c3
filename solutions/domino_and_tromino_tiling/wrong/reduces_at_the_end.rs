// expect: wrong-answer
// Takes the remainder only once, long after 64 bits have overflowed.

impl Solution {
    pub fn num_tilings(n: i32) -> i32 {
        const MODULUS: i64 = 1_000_000_007;
        let (mut narrower, mut straight, mut jagged) = (0, 1, 0);
        for _ in 0..n {
            (narrower, straight, jagged) = (straight, straight + narrower + jagged, jagged + 2 * narrower);
        }
        (straight % MODULUS) as i32
    }
}
