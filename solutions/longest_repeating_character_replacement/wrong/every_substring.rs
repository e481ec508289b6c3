// expect: time-limit
// Finds the commonest letter of every substring.

use std::collections::HashMap;

impl Solution {
    pub fn character_replacement(s: String, k: i32) -> i32 {
        let mut best = 0;
        for start in 0..s.len() {
            let (mut counts, mut commonest) = (HashMap::new(), 0);
            for (length, letter) in (1..).zip(s[start..].bytes()) {
                let count = counts.entry(letter).or_insert(0);
                *count += 1;
                commonest = commonest.max(*count);
                if length - commonest <= k {
                    best = best.max(length);
                }
            }
        }
        best
    }
}
