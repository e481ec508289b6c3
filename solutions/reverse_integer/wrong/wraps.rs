// expect: wrong-answer
// Lets the result wrap round.

impl Solution {
    pub fn reverse(mut x: i32) -> i32 {
        let mut reversed: i32 = 0;
        while x != 0 {
            reversed = reversed.wrapping_mul(10).wrapping_add(x % 10);
            x /= 10;
        }
        reversed
    }
}
