// expect: wrong-answer
// Adds in `f32`, which drops the last digits of terms above 2^24.

impl Solution {
    pub fn tribonacci(n: i32) -> i32 {
        if n == 0 {
            return 0;
        }
        let (mut oldest, mut middle, mut newest) = (0f32, 1f32, 1f32);
        for _ in 2..n {
            (oldest, middle, newest) = (middle, newest, oldest + middle + newest);
        }
        newest as i32
    }
}
