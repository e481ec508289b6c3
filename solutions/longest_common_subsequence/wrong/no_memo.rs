// expect: time-limit
// Drops a letter from either string at every mismatch, and remembers no result.

impl Solution {
    pub fn longest_common_subsequence(text1: String, text2: String) -> i32 {
        fn longest(a: &[u8], b: &[u8]) -> i32 {
            match (a, b) {
                ([], _) | (_, []) => 0,
                _ if a[0] == b[0] => 1 + longest(&a[1..], &b[1..]),
                _ => longest(&a[1..], b).max(longest(a, &b[1..])),
            }
        }
        longest(text1.as_bytes(), text2.as_bytes())
    }
}
