// expect: wrong-answer
// Forgets that a carry can cause another.

impl Solution {
    pub fn get_sum(a: i32, b: i32) -> i32 {
        (a ^ b) ^ ((a & b) << 1)
    }
}
