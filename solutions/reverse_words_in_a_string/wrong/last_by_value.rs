// expect: wrong-answer
// Finds the last word by comparing values, and so leaves out the space after an equal one.

impl Solution {
    pub fn reverse_words(s: String) -> String {
        let words: Vec<&str> = s.split_whitespace().collect();
        let mut text = String::new();
        for &word in words.iter().rev() {
            text.push_str(word);
            if word != words[0] {
                text.push(' ');
            }
        }
        text
    }
}
