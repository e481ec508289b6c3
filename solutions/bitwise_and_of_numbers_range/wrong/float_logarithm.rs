// expect: wrong-answer
// Finds the highest differing bit with a 32-bit logarithm, which rounds up just below a power of
// two.

impl Solution {
    pub fn range_bitwise_and(left: i32, right: i32) -> i32 {
        if left == right {
            return left;
        }
        let dropped = ((left ^ right) as f32).log2() as u32 + 1;
        ((i64::from(left) >> dropped) << dropped) as i32
    }
}
