// expect: wrong-answer
// Stops before the mask with every bit set, which is the only choice when k equals n.

impl Solution {
    pub fn combine(n: i32, k: i32) -> Vec<Vec<i32>> {
        (0_u32..(1 << n) - 1)
            .filter(|mask| mask.count_ones() == k as u32)
            .map(|mask| (1..=n).filter(|number| mask & (1 << (number - 1)) != 0).collect())
            .collect()
    }
}
