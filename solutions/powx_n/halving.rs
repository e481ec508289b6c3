// Compute the power for half the exponent, square it, and make up for an odd exponent. Division
// rounds towards zero, so a negative exponent is never negated.
// Time O(log n), space O(log n).

impl Solution {
    pub fn my_pow(x: f64, n: i32) -> f64 {
        if n == 0 {
            return 1.0;
        }
        let half = Self::my_pow(x, n / 2);
        match n % 2 {
            0 => half * half,
            1 => half * half * x,
            _ => half * half / x,
        }
    }
}
