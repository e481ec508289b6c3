// Count the decodings of each suffix, shortest first, by trying both lengths for its first code.
// Time O(n), space O(n).

impl Solution {
    pub fn num_decodings(s: String) -> i32 {
        let mut ways = vec![0_u128; s.len() + 1];
        ways[s.len()] = 1;
        for start in (0..s.len()).rev() {
            for end in start + 1..=s.len().min(start + 2) {
                let code = &s[start..end];
                if !code.starts_with('0') && code.parse().is_ok_and(|number: u8| number <= 26) {
                    ways[start] += ways[end];
                }
            }
        }
        ways[0] as i32
    }
}
