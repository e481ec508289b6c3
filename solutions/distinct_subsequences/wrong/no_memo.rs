// expect: time-limit
// Tries using and skipping every matching letter, and remembers no result.

impl Solution {
    pub fn num_distinct(s: String, t: String) -> i32 {
        fn count(s: &[u8], t: &[u8]) -> i32 {
            match (s, t) {
                (_, []) => 1,
                ([], _) => 0,
                _ if s[0] == t[0] => count(&s[1..], &t[1..]) + count(&s[1..], t),
                _ => count(&s[1..], t),
            }
        }
        count(s.as_bytes(), t.as_bytes())
    }
}
