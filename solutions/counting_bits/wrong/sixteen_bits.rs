// expect: wrong-answer
// Counts only the low 16 bits.

impl Solution {
    pub fn count_bits(n: i32) -> Vec<i32> {
        (0..=n).map(|number| (number as u16).count_ones() as i32).collect()
    }
}
