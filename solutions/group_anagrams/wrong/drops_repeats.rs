// expect: wrong-answer
// Keeps only one copy of a word that is given twice.

use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: HashMap<Vec<u8>, Vec<String>> = HashMap::new();
        for word in strs.into_iter().collect::<HashSet<_>>() {
            let mut letters = word.as_bytes().to_vec();
            letters.sort_unstable();
            groups.entry(letters).or_default().push(word);
        }
        groups.into_values().collect()
    }
}
