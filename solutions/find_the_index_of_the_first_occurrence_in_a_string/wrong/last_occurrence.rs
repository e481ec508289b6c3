// expect: wrong-answer
// Returns the last match.

impl Solution {
    pub fn str_str(haystack: String, needle: String) -> i32 {
        haystack
            .as_bytes()
            .windows(needle.len())
            .rposition(|stretch| stretch == needle.as_bytes())
            .map_or(-1, |start| start as i32)
    }
}
