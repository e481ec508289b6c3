// expect: wrong-answer
// Compares the sorted counts, but not which letters occur.

impl Solution {
    pub fn close_strings(word1: String, word2: String) -> bool {
        let (mut first, mut second) = (count(&word1), count(&word2));

        first.sort_unstable();
        second.sort_unstable();
        first == second
    }
}

fn count(word: &str) -> [u32; 26] {
    let mut counts = [0; 26];
    for letter in word.bytes() {
        counts[usize::from(letter - b'a')] += 1;
    }
    counts
}
