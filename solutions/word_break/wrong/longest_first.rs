// expect: wrong-answer
// Always takes the longest word that fits.

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        let mut rest = s.as_str();
        while let Some(length) = word_dict.iter().filter(|word| rest.starts_with(word.as_str())).map(String::len).max()
        {
            rest = &rest[length..];
        }
        rest.is_empty()
    }
}
