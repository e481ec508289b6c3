// expect: wrong-answer
// Counts the letters that occur an odd number of times, as if they could be rearranged.

impl Solution {
    pub fn valid_palindrome(s: String) -> bool {
        s.bytes().fold(0u32, |odd, letter| odd ^ (1 << (letter - b'a'))).count_ones() <= 2
    }
}
