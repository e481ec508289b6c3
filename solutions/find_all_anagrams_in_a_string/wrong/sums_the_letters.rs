// expect: wrong-answer
// Compares the sums of the letters, which different letters can share.

impl Solution {
    pub fn find_anagrams(s: String, p: String) -> Vec<i32> {
        let sum = |letters: &[u8]| letters.iter().map(|&letter| u32::from(letter)).sum::<u32>();
        let wanted = sum(p.as_bytes());
        s.as_bytes()
            .windows(p.len())
            .zip(0..)
            .filter(|(stretch, _)| sum(stretch) == wanted)
            .map(|(_, start)| start)
            .collect()
    }
}
