// expect: wrong-answer
// Returns the newest starting term when n is 0.

impl Solution {
    pub fn tribonacci(n: i32) -> i32 {
        let (mut oldest, mut middle, mut newest) = (0, 1, 1);
        for _ in 2..n {
            (oldest, middle, newest) = (middle, newest, oldest + middle + newest);
        }
        newest
    }
}
