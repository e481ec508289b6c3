// Divide the fives out of every multiple of 5 up to n, and count them.
// Time O(n), space O(1).

impl Solution {
    pub fn trailing_zeroes(n: i32) -> i32 {
        let mut fives = 0;
        for mut factor in (5..=n).step_by(5) {
            while factor % 5 == 0 {
                factor /= 5;
                fives += 1;
            }
        }
        fives
    }
}
