// Reverse the digits as text, and let parsing find the overflow.
// Time O(log x), space O(log x).

impl Solution {
    pub fn reverse(x: i32) -> i32 {
        let digits: String = x.unsigned_abs().to_string().chars().rev().collect();
        digits.parse().map_or(0, |size: i32| size * x.signum())
    }
}
