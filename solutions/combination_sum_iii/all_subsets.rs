// Nine bits describe a set of digits. Test the size and the sum of all 512.
// Constant time and extra space.

impl Solution {
    pub fn combination_sum3(k: i32, n: i32) -> Vec<Vec<i32>> {
        (0_u32..1 << 9)
            .filter(|mask| mask.count_ones() == k as u32)
            .map(|mask| (1..=9).filter(|digit| mask & (1 << (digit - 1)) != 0).collect::<Vec<i32>>())
            .filter(|set| set.iter().sum::<i32>() == n)
            .collect()
    }
}
