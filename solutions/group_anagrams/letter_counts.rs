// Anagrams have the same 26 letter counts, so the counts are the key of a group.
// The groups are kept in a list, so that their order is the same on every run.
// Time O(n), space O(n), for n letters and words in all.

use std::collections::HashMap;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: Vec<Vec<String>> = Vec::new();
        let mut places: HashMap<[u8; 26], usize> = HashMap::new();
        for word in strs {
            let mut counts = [0; 26];
            for letter in word.bytes() {
                counts[usize::from(letter - b'a')] += 1;
            }
            let place = *places.entry(counts).or_insert(groups.len());
            if place == groups.len() {
                groups.push(Vec::new());
            }
            groups[place].push(word);
        }
        groups
    }
}
