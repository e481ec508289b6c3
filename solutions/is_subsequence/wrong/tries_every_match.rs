// expect: time-limit
// When a match leads nowhere, goes on to try every later one, which is exponential.

impl Solution {
    pub fn is_subsequence(s: String, t: String) -> bool {
        fits(s.as_bytes(), t.as_bytes())
    }
}

fn fits(s: &[u8], t: &[u8]) -> bool {
    s.is_empty() || (0..t.len()).any(|place| t[place] == s[0] && fits(&s[1..], &t[place + 1..]))
}
