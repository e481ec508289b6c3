// Read digits at a high and a low place value, and move the two places towards each other.
// Time O(log x), space O(1).

impl Solution {
    pub fn is_palindrome(x: i32) -> bool {
        if x <= 0 {
            return x == 0;
        }
        let (mut high, mut low) = (10i32.pow(x.ilog10()), 1);
        while high > low {
            if x / high % 10 != x / low % 10 {
                return false;
            }
            high /= 10;
            low *= 10;
        }
        true
    }
}
