// expect: wrong-answer
// Leaves out a power of five that equals n.

impl Solution {
    pub fn trailing_zeroes(n: i32) -> i32 {
        let (mut zeros, mut power) = (0, 5);
        while power < n {
            zeros += n / power;
            power *= 5;
        }
        zeros
    }
}
