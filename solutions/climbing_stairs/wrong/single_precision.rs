// expect: wrong-answer
// Uses Binet's formula with too few digits.

impl Solution {
    pub fn climb_stairs(n: i32) -> i32 {
        let root = 5f32.sqrt();
        (((1.0 + root) / 2.0).powi(n + 1) / root).round() as i32
    }
}
