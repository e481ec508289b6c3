// Anagrams have the same 26 letter counts, so the counts are the key of a group.
// Time O(n), space O(n), for n letters and words in all.

use std::collections::HashMap;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: HashMap<[u8; 26], Vec<String>> = HashMap::new();
        for word in strs {
            let mut counts = [0; 26];
            for letter in word.bytes() {
                counts[usize::from(letter - b'a')] += 1;
            }
            groups.entry(counts).or_default().push(word);
        }
        groups.into_values().collect()
    }
}
