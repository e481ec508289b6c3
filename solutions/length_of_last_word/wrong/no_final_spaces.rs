// expect: wrong-answer
// Assumes that the string ends with a letter.

impl Solution {
    pub fn length_of_last_word(s: String) -> i32 {
        s.bytes().rev().take_while(|&byte| byte != b' ').count() as i32
    }
}
