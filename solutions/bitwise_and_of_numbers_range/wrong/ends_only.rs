// expect: wrong-answer
// Takes the AND of the two ends alone.

impl Solution {
    pub fn range_bitwise_and(left: i32, right: i32) -> i32 {
        left & right
    }
}
