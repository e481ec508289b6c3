// Read backwards: pass the spaces at the end, and count letters up to the next space.
// Time O(n), space O(1).

impl Solution {
    pub fn length_of_last_word(s: String) -> i32 {
        s.bytes().rev().skip_while(|&byte| byte == b' ').take_while(|&byte| byte != b' ').count() as i32
    }
}
