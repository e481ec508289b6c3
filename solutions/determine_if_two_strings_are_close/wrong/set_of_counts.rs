// expect: wrong-answer
// Compares the counts as sets, and so forgets how many letters have each count.

use std::collections::HashSet;

impl Solution {
    pub fn close_strings(word1: String, word2: String) -> bool {
        let (first, second) = (count(&word1), count(&word2));
        word1.len() == word2.len()
            && first.map(|copies| copies > 0) == second.map(|copies| copies > 0)
            && HashSet::from(first) == HashSet::from(second)
    }
}

fn count(word: &str) -> [u32; 26] {
    let mut counts = [0; 26];
    for letter in word.bytes() {
        counts[usize::from(letter - b'a')] += 1;
    }
    counts
}
