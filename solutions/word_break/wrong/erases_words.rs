// expect: wrong-answer
// Erases words from anywhere, which joins letters that were apart.

impl Solution {
    pub fn word_break(s: String, word_dict: Vec<String>) -> bool {
        word_dict.iter().fold(s, |rest, word| rest.replace(word, "")).is_empty()
    }
}
