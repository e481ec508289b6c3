// Every position at which a | b differs from c costs a flip, and a second one if both a and b have
// a 1 there.
// Time O(1), space O(1).

impl Solution {
    pub fn min_flips(a: i32, b: i32, c: i32) -> i32 {
        let wrong = (a | b) ^ c;
        (wrong.count_ones() + (wrong & a & b).count_ones()) as i32
    }
}
