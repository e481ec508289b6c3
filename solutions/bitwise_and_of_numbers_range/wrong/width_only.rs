// expect: wrong-answer
// Clears low bits by the width of the range, and clears one too few.

impl Solution {
    pub fn range_bitwise_and(left: i32, right: i32) -> i32 {
        if left == right {
            return left;
        }
        let width = (right - left).ilog2();
        ((left & right) >> width) << width
    }
}
