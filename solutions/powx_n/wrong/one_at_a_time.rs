// expect: time-limit
// Multiplies or divides once for each unit of the exponent.

impl Solution {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        let mut power = 1.0;
        for _ in 0..n.unsigned_abs() {
            if n < 0 {
                power /= x;
            } else {
                power *= x;
            }
        }
        power
    }
}
