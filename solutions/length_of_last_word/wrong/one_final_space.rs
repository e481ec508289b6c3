// expect: wrong-answer
// Removes only one space from the end.

impl Solution {
    pub fn length_of_last_word(s: String) -> i32 {
        s.strip_suffix(' ').unwrap_or(&s).bytes().rev().take_while(|&byte| byte != b' ').count() as i32
    }
}
