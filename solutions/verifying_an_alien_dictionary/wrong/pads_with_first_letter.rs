// expect: wrong-answer
// Pads short words with rank 0, which is also the rank of a real letter.

impl Solution {
    pub fn is_alien_sorted(words: Vec<String>, order: String) -> bool {
        let mut ranks = [0; 26];
        for (rank, letter) in order.bytes().enumerate() {
            ranks[usize::from(letter - b'a')] = rank;
        }
        let rank = |letter: u8| ranks[usize::from(letter - b'a')];
        words
            .iter()
            .map(|word| {
                let mut key = [0; 20];
                for (place, letter) in word.bytes().enumerate() {
                    key[place] = rank(letter);
                }
                key
            })
            .is_sorted()
    }
}
