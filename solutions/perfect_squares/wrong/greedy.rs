// expect: wrong-answer
// Always takes the largest square that fits.

impl Solution {
    pub fn num_squares(n: i32) -> i32 {
        if n == 0 { 0 } else { 1 + Self::num_squares(n - n.isqrt().pow(2)) }
    }
}
