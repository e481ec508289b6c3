// Slide a window of three terms up the sequence. Stopping at T(n) keeps every sum within 32 bits.
// Time O(n), space O(1).

impl Solution {
    pub fn tribonacci(n: i32) -> i32 {
        if n == 0 {
            return 0;
        }
        let (mut oldest, mut middle, mut newest) = (0, 1, 1);
        for _ in 2..n {
            (oldest, middle, newest) = (middle, newest, oldest + middle + newest);
        }
        newest
    }
}
