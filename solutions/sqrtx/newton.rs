// Newton's method: replace a guess that is too large by its mean with x / guess. It falls every
// time, and never below the answer.
// Time O(log x), space O(1).

impl Solution {
    pub fn my_sqrt(x: i32) -> i32 {
        let x = i64::from(x);
        let mut guess = x;
        while guess * guess > x {
            guess = (guess + x / guess) / 2;
        }
        guess as i32
    }
}
