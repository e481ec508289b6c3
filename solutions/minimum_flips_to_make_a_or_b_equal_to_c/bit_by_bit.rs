// Positions are independent. Where c has a 0, every 1 of a and b must go. Where it has a 1, one
// flip is needed if both have a 0.
// Time O(log n) for numbers up to n, space O(1).

impl Solution {
    pub fn min_flips(mut a: i32, mut b: i32, mut c: i32) -> i32 {
        let mut flips = 0;
        while a > 0 || b > 0 || c > 0 {
            let ones = (a & 1) + (b & 1);
            if c & 1 == 0 {
                flips += ones;
            } else if ones == 0 {
                flips += 1;
            }
            a >>= 1;
            b >>= 1;
            c >>= 1;
        }
        flips
    }
}
