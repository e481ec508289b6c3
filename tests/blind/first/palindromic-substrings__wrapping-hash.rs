// Mistake: Palindromes are recognised by equal forward and backward hashes modulo two to the 32.
// Breaks on: A Thue-Morse string, which collides with its reverse.

impl Solution {
    pub fn count_substrings(s: String) -> i32 {
        let s = s.as_bytes();
        let mut count = 0;
        for start in 0..s.len() {
            let (mut forward, mut backward, mut power) = (0u32, 0u32, 1u32);
            for &b in &s[start..] {
                forward = forward.wrapping_mul(131).wrapping_add(b as u32);
                backward = backward.wrapping_add(power.wrapping_mul(b as u32));
                power = power.wrapping_mul(131);
                if forward == backward {
                    count += 1;
                }
            }
        }
        count
    }
}
