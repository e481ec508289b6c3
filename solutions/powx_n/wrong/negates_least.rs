// expect: wrong-answer
// Negates the exponent in 32 bits, which leaves -2^31 negative.

impl Solution {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        let mut base = if n < 0 { 1.0 / x } else { x };
        let mut exponent = n.wrapping_abs();
        let mut power = 1.0;
        while exponent > 0 {
            if exponent % 2 == 1 {
                power *= base;
            }
            base *= base;
            exponent /= 2;
        }
        power
    }
}
