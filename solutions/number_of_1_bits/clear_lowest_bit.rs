// `n & (n - 1)` clears the lowest set bit; count how often that can be done.
// Time O(1), at most 31 steps; space O(1).

impl Solution {
    pub fn hamming_weight(mut n: i32) -> i32 {
        let mut ones = 0;
        while n != 0 {
            n &= n - 1;
            ones += 1;
        }
        ones
    }
}
