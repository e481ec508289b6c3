// expect: time-limit
// Builds a new map of counts for every stretch, which is O(n m).

use std::collections::HashMap;

impl Solution {
    pub fn find_anagrams(s: String, p: String) -> Vec<i32> {
        let count = |letters: &[u8]| {
            let mut counts = HashMap::new();
            for &letter in letters {
                *counts.entry(letter).or_insert(0) += 1;
            }
            counts
        };
        let wanted = count(p.as_bytes());
        s.as_bytes()
            .windows(p.len())
            .zip(0..)
            .filter(|(stretch, _)| count(stretch) == wanted)
            .map(|(_, start)| start)
            .collect()
    }
}
