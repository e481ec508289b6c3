// expect: time-limit
// Expects the cycle to come back to n itself.

impl Solution {
    pub fn is_happy(n: i32) -> bool {
        let mut current = Self::digit_squares(n);
        while current != 1 && current != n {
            current = Self::digit_squares(current);
        }
        current == 1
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
