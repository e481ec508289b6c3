// Compare the needle with every stretch of its length.
// Time O(n m), space O(1).

impl Solution {
    pub fn str_str(haystack: String, needle: String) -> i32 {
        haystack
            .as_bytes()
            .windows(needle.len())
            .position(|stretch| stretch == needle.as_bytes())
            .map_or(-1, |start| start as i32)
    }
}
