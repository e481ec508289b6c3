impl Solution {
    pub fn combination_sum4(nums: Vec<i32>, target: i32) -> i32 {
        const MOD: i64 = 1_000_000_007;
        let target = target as usize;
        let mut dp = vec![0i64; target + 1];
        dp[0] = 1;
        for t in 1..=target {
            for &v in &nums {
                if v as usize <= t {
                    dp[t] = (dp[t] + dp[t - v as usize]) % MOD;
                }
            }
        }
        dp[target] as i32
    }
}
