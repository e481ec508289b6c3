// expect: wrong-answer
// Gives up at any single digit but 1, although 7 is happy.

impl Solution {
    pub fn is_happy(mut n: i32) -> bool {
        while n > 9 {
            n = Self::digit_squares(n);
        }
        n == 1
    }

    fn digit_squares(mut n: i32) -> i32 {
        let mut sum = 0;
        while n > 0 {
            sum += (n % 10).pow(2);
            n /= 10;
        }
        sum
    }
}
