// The moves can reorder the letters and deal their counts out anew, but nothing else. So the words
// need the same letters and the same sorted counts.
// Time O(n), space O(1) for 26 counts.

impl Solution {
    pub fn close_strings(word1: String, word2: String) -> bool {
        let (mut first, mut second) = (count(&word1), count(&word2));
        let same_letters = first.map(|copies| copies > 0) == second.map(|copies| copies > 0);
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
