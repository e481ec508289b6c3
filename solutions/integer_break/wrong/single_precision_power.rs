// expect: wrong-answer
// Raises 3 to a power in 32-bit floats, which lose the last digits.

impl Solution {
    pub fn integer_break(n: i32) -> i32 {
        if n <= 3 {
            return n - 1;
        }
        let (mut left, mut product) = (n, 1.0_f32);
        while left > 4 {
            left -= 3;
            product *= 3.0;
        }
        (product * left as f32) as i32
    }
}
