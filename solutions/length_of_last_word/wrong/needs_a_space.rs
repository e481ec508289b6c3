// expect: wrong-answer
// Takes the start of the string for a space, and so loses a letter of a lone word.

impl Solution {
    pub fn length_of_last_word(s: String) -> i32 {
        let text = s.trim_end();
        (text.len() - text.rfind(' ').unwrap_or(0) - 1) as i32
    }
}
