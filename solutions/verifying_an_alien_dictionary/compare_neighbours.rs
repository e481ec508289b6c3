// Look up the rank of each letter in a table. Two neighbours are ordered by their first
// difference, or by their lengths if they have none.
// Time O(n) for n letters in all, space O(1).

impl Solution {
    pub fn is_alien_sorted(words: Vec<String>, order: String) -> bool {
        let mut ranks = [0; 26];
        for (rank, letter) in order.bytes().enumerate() {
            ranks[usize::from(letter - b'a')] = rank;
        }
        let rank = |letter: u8| ranks[usize::from(letter - b'a')];
        words.windows(2).all(|pair| {
            match pair[0].bytes().zip(pair[1].bytes()).find(|(first, second)| first != second) {
                Some((first, second)) => rank(first) < rank(second),
                None => pair[0].len() <= pair[1].len(),
            }
        })
    }
}
