// Anagrams become the same word when their letters are sorted.
// Time O(n log k), space O(n), for n letters in words of up to k.

use std::collections::HashMap;

impl Solution {
    pub fn group_anagrams(strs: Vec<String>) -> Vec<Vec<String>> {
        let mut groups: HashMap<Vec<u8>, Vec<String>> = HashMap::new();
        for word in strs {
            let mut letters = word.as_bytes().to_vec();
            letters.sort_unstable();
            groups.entry(letters).or_default().push(word);
        }
        groups.into_values().collect()
    }
}
