// Work out everything that the facts imply. A letter that precedes itself is a contradiction;
// otherwise each letter has more predecessors than any letter before it.
// Time O(n) for n characters, space O(1).

impl Solution {
    pub fn alien_order(words: Vec<String>) -> String {
        let mut before = [[false; 26]; 26];
        for pair in words.windows(2) {
            match pair[0].bytes().zip(pair[1].bytes()).find(|(a, b)| a != b) {
                Some((a, b)) => before[usize::from(a - b'a')][usize::from(b - b'a')] = true,
                None if pair[0].len() > pair[1].len() => return String::new(),
                None => {}
            }
        }
        for via in 0..26 {
            for from in 0..26 {
                for to in 0..26 {
                    before[from][to] |= before[from][via] && before[via][to];
                }
            }
        }
        if (0..26).any(|letter| before[letter][letter]) {
            return String::new();
        }
        let mut letters: Vec<char> =
            ('a'..='z').filter(|&letter| words.iter().any(|word| word.contains(letter))).collect();
        letters.sort_by_key(|&letter| before.iter().filter(|row| row[usize::from(letter as u8 - b'a')]).count());
        letters.into_iter().collect()
    }
}
