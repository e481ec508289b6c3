// expect: wrong-answer
// Takes equal 64-bit hashes for equal strings.

impl Solution {
    pub fn str_str(haystack: String, needle: String) -> i32 {
        let hash = |letters: &[u8]| {
            letters.iter().fold(0u64, |hash, &letter| hash.wrapping_mul(131).wrapping_add(letter.into()))
        };
        let wanted = hash(needle.as_bytes());
        haystack
            .as_bytes()
            .windows(needle.len())
            .position(|stretch| hash(stretch) == wanted)
            .map_or(-1, |start| start as i32)
    }
}
