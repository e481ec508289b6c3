// expect: wrong-answer
// Compares sums of letters, which different letters can share.

impl Solution {
    pub fn check_inclusion(s1: String, s2: String) -> bool {
        let sum = |text: &[u8]| text.iter().map(|&letter| u32::from(letter)).sum::<u32>();
        let wanted = sum(s1.as_bytes());
        s2.as_bytes().windows(s1.len()).any(|window| sum(window) == wanted)
    }
}
