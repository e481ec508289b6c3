impl Solution {
    pub fn min_extra_char(s: String, dictionary: Vec<String>) -> i32 {
        let n = s.len();
        let mut dp = vec![0; n + 1];
        for i in (0..n).rev() {
            dp[i] = dp[i + 1] + 1;
            let found = dictionary.iter().filter(|w| s[i..].starts_with(w.as_str())).map(|w| w.len()).max();
            if let Some(len) = found {
                dp[i] = std::cmp::min(dp[i], dp[i + len]);
            }
        }
        dp[0]
    }
}
