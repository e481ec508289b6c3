// Track how much of the needle the text read so far ends with. On a mismatch, fall back to the
// longest shorter prefix that the matched part ends with, which a table holds.
// Time O(n + m), space O(m) for a needle of m letters.

impl Solution {
    pub fn str_str(haystack: String, needle: String) -> i32 {
        let needle = needle.as_bytes();
        let mut borders = vec![0; needle.len()];
        for end in 1..needle.len() {
            borders[end] = Self::advance(needle, &borders, borders[end - 1], needle[end]);
        }
        let mut matched = 0;
        for (end, letter) in haystack.bytes().enumerate() {
            matched = Self::advance(needle, &borders, matched, letter);
            if matched == needle.len() {
                return (end + 1 - matched) as i32;
            }
        }
        -1
    }

    fn advance(needle: &[u8], borders: &[usize], mut matched: usize, letter: u8) -> usize {
        while matched > 0 && needle[matched] != letter {
            matched = borders[matched - 1];
        }
        matched + usize::from(needle[matched] == letter)
    }
}
