// expect: wrong-answer
// Records the counts as bits of one word, so counts that are 64 apart collide.

use std::collections::HashMap;

impl Solution {
    pub fn unique_occurrences(arr: Vec<i32>) -> bool {
        let mut counts = HashMap::new();
        for value in arr {
            *counts.entry(value).or_insert(0_u32) += 1;
        }
        let mut seen = 0_u64;
        counts.into_values().all(|count| {
            let bit = 1_u64.wrapping_shl(count);
            let is_new = seen & bit == 0;
            seen |= bit;
            is_new
        })
    }
}
