// A mask of n bits stands for a subset. Keep those with exactly k bits set.
// Time O(2^n + n * C(n, k)), extra space O(1).

impl Solution {
    pub fn combine(n: i32, k: i32) -> Vec<Vec<i32>> {
        (0_u32..1 << n)
            .filter(|mask| mask.count_ones() == k as u32)
            .map(|mask| (1..=n).filter(|number| mask & (1 << (number - 1)) != 0).collect())
            .collect()
    }
}
