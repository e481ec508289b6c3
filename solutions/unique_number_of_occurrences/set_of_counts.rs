// Count each value in a map, and then look for a repeat among the counts with a set.
// Time O(n), space O(n).

use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn unique_occurrences(arr: Vec<i32>) -> bool {
        let mut counts = HashMap::new();
        for value in arr {
            *counts.entry(value).or_insert(0_u32) += 1;
        }
        let mut seen = HashSet::new();
        counts.into_values().all(|count| seen.insert(count))
    }
}
