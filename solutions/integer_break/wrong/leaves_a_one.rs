// expect: wrong-answer
// Takes threes for as long as it can, although 3 + 1 is worse than 2 + 2.

impl Solution {
    pub fn integer_break(n: i32) -> i32 {
        if n <= 3 {
            return n - 1;
        }
        let (mut left, mut product) = (n, 1);
        while left > 3 {
            left -= 3;
            product *= 3;
        }
        product * left
    }
}
