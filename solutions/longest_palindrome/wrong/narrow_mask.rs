// expect: wrong-answer
// Keeps the parities of 52 letters in 32 bits, so some letters share a bit.

impl Solution {
    pub fn longest_palindrome(s: String) -> i32 {
        let odd = s.bytes().fold(0u32, |odd, letter| {
            odd ^ 1u32.wrapping_shl(u32::from(if letter >= b'a' { letter - b'a' } else { letter - b'A' + 26 }))
        });
        s.len() as i32 - odd.count_ones().saturating_sub(1) as i32
    }
}
