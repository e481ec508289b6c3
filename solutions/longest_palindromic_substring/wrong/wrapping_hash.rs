// expect: wrong-answer
// Takes a stretch to be a palindrome if its rolling hash is the same both ways.
// The hash wraps at 32 bits, and then in any odd base 128 letters of the
// Thue-Morse sequence, abbabaab..., collide with their reverse.

use std::num::Wrapping;

const BASE: Wrapping<u32> = Wrapping(131);

impl Solution {
    pub fn longest_palindrome(s: String) -> String {
        let mut longest = "";
        for start in 0..s.len() {
            let (mut forwards, mut backwards, mut power) = (Wrapping(0u32), Wrapping(0), Wrapping(1));
            for end in start..s.len() {
                let letter = Wrapping(u32::from(s.as_bytes()[end]));
                forwards = forwards * BASE + letter;
                backwards += power * letter;
                power *= BASE;
                if forwards == backwards && end - start >= longest.len() {
                    longest = &s[start..=end];
                }
            }
        }
        longest.into()
    }
}
