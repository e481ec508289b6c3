// expect: wrong-answer
// Counts the bits of a mask as a 16-bit number, although n reaches 20.

impl Solution {
    pub fn combine(n: i32, k: i32) -> Vec<Vec<i32>> {
        (0_u32..1 << n)
            .filter(|mask| (*mask as u16).count_ones() == k as u32)
            .map(|mask| (1..=n).filter(|number| mask & (1 << (number - 1)) != 0).collect())
            .collect()
    }
}
