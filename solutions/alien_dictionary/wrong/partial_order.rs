// expect: wrong-answer
// Returns the letters it could place even when a cycle blocks the rest.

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
        let mut used = [false; 26];
        for letter in words.iter().flat_map(|word| word.bytes()) {
            used[usize::from(letter - b'a')] = true;
        }
        let mut left: Vec<usize> = (0..26).filter(|&letter| used[letter]).collect();
        let mut order = String::new();
        while let Some(place) = left.iter().position(|&letter| left.iter().all(|&other| !before[other][letter])) {
            order.push(char::from(b'a' + left.remove(place) as u8));
        }
        order
    }
}
