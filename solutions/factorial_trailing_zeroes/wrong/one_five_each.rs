// expect: wrong-answer
// Counts one five for each multiple of 5, though 25 has two.

impl Solution {
    pub fn trailing_zeroes(n: i32) -> i32 {
        n / 5
    }
}
