// expect: wrong-answer
// Stops at 625.

impl Solution {
    pub fn trailing_zeroes(n: i32) -> i32 {
        n / 5 + n / 25 + n / 125 + n / 625
    }
}
