// expect: wrong-answer
// Takes the counts to be the same if their sums and their xors are.

impl Solution {
    pub fn close_strings(word1: String, word2: String) -> bool {
        let (first, second) = (count(&word1), count(&word2));
        word1.len() == word2.len()
            && first.map(|copies| copies > 0) == second.map(|copies| copies > 0)
            && first.iter().chain(&second).fold(0, |xor, copies| xor ^ copies) == 0
    }
}

fn count(word: &str) -> [u32; 26] {
    let mut counts = [0; 26];
    for letter in word.bytes() {
        counts[usize::from(letter - b'a')] += 1;
    }
    counts
}
