// Mistake: The characters in the window are kept in a 64-bit mask, so codes that are 64 apart share a bit.
// Breaks on: It fails on two different characters whose codes differ by 64.
impl Solution {
    pub fn length_of_longest_substring(s: String) -> i32 {
        let s = s.as_bytes();
        let bit = |b: u8| 1u64 << (b % 64);
        let (mut mask, mut left, mut best) = (0u64, 0, 0);
        for right in 0..s.len() {
            while mask & bit(s[right]) != 0 {
                mask ^= bit(s[left]);
                left += 1;
            }
            mask |= bit(s[right]);
            best = best.max(right - left + 1);
        }
        best as i32
    }
}
