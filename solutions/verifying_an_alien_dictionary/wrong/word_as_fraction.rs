// expect: wrong-answer
// Reads a word as a fraction in base 27. A double holds only about eleven such digits.

impl Solution {
    pub fn is_alien_sorted(words: Vec<String>, order: String) -> bool {
        let mut ranks = [0; 26];
        for (rank, letter) in order.bytes().enumerate() {
            ranks[usize::from(letter - b'a')] = rank;
        }
        let rank = |letter: u8| ranks[usize::from(letter - b'a')];
        words
            .iter()
            .map(|word| word.bytes().rev().fold(0.0, |key, letter| (key + rank(letter) as f64 + 1.0) / 27.0))
            .is_sorted()
    }
}
