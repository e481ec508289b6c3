// expect: wrong-answer
// Takes two zero bits in a row for the end of the number.

impl Solution {
    pub fn hamming_weight(mut n: i32) -> i32 {
        let mut ones = 0;
        while n & 3 != 0 {
            ones += n & 1;
            n >>= 1;
        }
        ones
    }
}
