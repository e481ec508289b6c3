// expect: wrong-answer
// Keeps only the last digits of the product, and so runs out of twos.

impl Solution {
    pub fn trailing_zeroes(n: i32) -> i32 {
        let (mut product, mut zeros) = (1i64, 0);
        for factor in 1..=i64::from(n) {
            product *= factor;
            while product % 10 == 0 {
                product /= 10;
                zeros += 1;
            }
            product %= 1000;
        }
        zeros
    }
}
