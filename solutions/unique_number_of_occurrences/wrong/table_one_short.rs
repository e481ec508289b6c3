// expect: runtime-error
// Has 2,000 places for the 2,001 values from -1000 to 1000.

use std::collections::HashSet;

impl Solution {
    pub fn unique_occurrences(arr: Vec<i32>) -> bool {
        let mut counts = vec![0; 2000];
        for value in arr {
            counts[(value + 1000) as usize] += 1;
        }
        let mut seen = HashSet::new();
        counts.into_iter().all(|count| count == 0 || seen.insert(count))
    }
}
