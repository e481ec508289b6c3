// expect: wrong-answer
// Charges the second flip for every 1 that a and b share, even where c wants it.

impl Solution {
    pub fn min_flips(a: i32, b: i32, c: i32) -> i32 {
        let wrong = (a | b) ^ c;
        (wrong.count_ones() + (a & b).count_ones()) as i32
    }
}
