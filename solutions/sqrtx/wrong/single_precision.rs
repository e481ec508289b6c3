// expect: wrong-answer
// Takes the root in `f32`, which rounds a large number just below a square up to it.

impl Solution {
    pub fn my_sqrt(x: i32) -> i32 {
        (x as f32).sqrt() as i32
    }
}
