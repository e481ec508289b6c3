// expect: wrong-answer
// Falls back only once for each letter.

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
        if matched > 0 && needle[matched] != letter {
            matched = borders[matched - 1];
        }
        matched + usize::from(needle[matched] == letter)
    }
}
