// Each final zero needs a factor of 5, and twos are plentiful. Count the multiples of 5, then
// those of 25, and so on.
// Time O(log n), space O(1).

impl Solution {
    pub fn trailing_zeroes(mut n: i32) -> i32 {
        let mut zeros = 0;
        while n > 0 {
            n /= 5;
            zeros += n;
        }
        zeros
    }
}
