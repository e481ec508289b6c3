// expect: wrong-answer
// Compares the rolling hashes of the text read each way. They wrap at 64 bits,
// and then in any odd base 2048 letters of the Thue-Morse sequence, abbabaab...,
// collide with their reverse.

impl Solution {
    pub fn is_palindrome(s: String) -> bool {
        let letters = s.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase());
        let roll = |hash: u64, letter: u8| hash.wrapping_mul(131).wrapping_add(letter.into());
        letters.clone().fold(0, roll) == letters.rev().fold(0, roll)
    }
}
