// expect: wrong-answer
// Records which letters occur, but not how often.

use std::collections::HashMap;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: HashMap<[u8; 26], Vec<String>> = HashMap::new();
        for word in strs {
            let mut counts = [0; 26];
            for letter in word.bytes() {
                counts[usize::from(letter - b'a')] = 1;
            }
            groups.entry(counts).or_default().push(word);
        }
        groups.into_values().collect()
    }
}
