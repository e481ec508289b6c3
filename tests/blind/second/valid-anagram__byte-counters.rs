// Mistake: The letter counts are kept in bytes, which wrap around at 256.
// Breaks on: It fails on strings whose letter counts differ by a multiple of 256.
impl Solution {
    pub fn is_anagram(s: String, t: String) -> bool {
        if s.len() != t.len() {
            return false;
        }
        let mut counts = [0u8; 26];
        for (a, b) in s.bytes().zip(t.bytes()) {
            let (a, b) = ((a - b'a') as usize, (b - b'a') as usize);
            counts[a] = counts[a].wrapping_add(1);
            counts[b] = counts[b].wrapping_sub(1);
        }
        counts.iter().all(|&c| c == 0)
    }
}
