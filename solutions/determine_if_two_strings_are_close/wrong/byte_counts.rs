// expect: wrong-answer
// Keeps each count in one byte.

impl Solution {
    pub fn close_strings(word1: String, word2: String) -> bool {
        let (mut first, mut second) = (count(&word1), count(&word2));
        let same_letters = first.map(|copies| copies > 0) == second.map(|copies| copies > 0);
        (first, second) = (first.map(|copies| copies & 255), second.map(|copies| copies & 255));
        first.sort_unstable();
        second.sort_unstable();
        same_letters && first == second
    }
}

fn count(word: &str) -> [u32; 26] {
    let mut counts = [0; 26];
    for letter in word.bytes() {
        counts[usize::from(letter - b'a')] += 1;
    }
    counts
}
