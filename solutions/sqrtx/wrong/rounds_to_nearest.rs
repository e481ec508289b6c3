// expect: wrong-answer
// Rounds to the nearest integer rather than down.

impl Solution {
    pub fn my_sqrt(x: i32) -> i32 {
        f64::from(x).sqrt().round() as i32
    }
}
