// expect: wrong-answer
// Lets a capital end the word.

impl Solution {
    pub fn length_of_last_word(s: String) -> i32 {
        s.bytes().rev().skip_while(|&byte| byte == b' ').take_while(u8::is_ascii_lowercase).count() as i32
    }
}
