// For every two balloons that stay, find the best way to clear those between them, by trying each
// as the last to burst.
// Time O(n^3), space O(n^2).

impl Solution {
    pub fn max_coins(nums: Vec<i32>) -> i32 {
        let row = [&[1], nums.as_slice(), &[1]].concat();
        let mut best = vec![vec![0; row.len()]; row.len()];
        for left in (0..row.len()).rev() {
            for right in left + 2..row.len() {
                for last in left + 1..right {
                    let coins = best[left][last] + row[left] * row[last] * row[right] + best[last][right];
                    best[left][right] = best[left][right].max(coins);
                }
            }
        }
        best[0][row.len() - 1]
    }
}
