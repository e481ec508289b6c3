// expect: wrong-answer
// Takes the longest word that starts at each position.

impl Solution {
    pub fn min_extra_char(s: String, dictionary: Vec<String>) -> i32 {
        let (mut start, mut extra) = (0, 0);
        while start < s.len() {
            match dictionary.iter().filter(|word| s[start..].starts_with(*word)).map(String::len).max() {
                Some(length) => start += length,
                None => {
                    start += 1;
                    extra += 1;
                }
            }
        }
        extra
    }
}
