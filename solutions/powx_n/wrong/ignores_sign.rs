// expect: wrong-answer
// Treats a negative exponent as a positive one.

impl Solution {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        let mut base = x;
        let mut exponent = n.unsigned_abs();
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
