// Go through the alphabet, and give each letter the count that it needs by an exchange with a
// later letter. Neither of the two may be absent.
// Time O(n), space O(1).

impl Solution {
    pub fn close_strings(word1: String, word2: String) -> bool {
        let (mut have, want) = (count(&word1), count(&word2));
        for (letter, &wanted) in want.iter().enumerate() {
            if (have[letter] == 0) != (wanted == 0) {
                return false;
            }
            let Some(other) = (letter..26).find(|&other| have[other] == wanted) else { return false };
            have.swap(letter, other);
        }
        true
    }
}

fn count(word: &str) -> [u32; 26] {
    let mut counts = [0; 26];
    for letter in word.bytes() {
        counts[usize::from(letter - b'a')] += 1;
    }
    counts
}
