// expect: wrong-answer
// Lets 2 and 3 stand as a single part.

impl Solution {
    pub fn integer_break(n: i32) -> i32 {
        let (mut left, mut product) = (n, 1);
        while left > 4 {
            left -= 3;
            product *= 3;
        }
        product * left
    }
}
