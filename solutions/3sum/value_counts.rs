// Count each value. For each pair of values a <= b, the third is fixed; check that there are
// enough copies of all three.
// Time O(n^2), space O(n).

use std::collections::HashMap;

impl Solution {
    pub fn three_sum(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut counts = HashMap::new();
        for value in nums {
            *counts.entry(value).or_insert(0) += 1;
        }
        let mut values: Vec<i32> = counts.keys().copied().collect();
        values.sort_unstable();
        let mut triples = Vec::new();
        for (index, &a) in values.iter().enumerate() {
            for &b in values[index..].iter().take_while(|&&b| b <= -a - b) {
                let triple = [a, b, -a - b];
                let enough = |value: &i32| {
                    counts
                        .get(value)
                        .is_some_and(|&count| count >= triple.iter().filter(|&other| other == value).count())
                };
                if triple.iter().rev().all(enough) {
                    triples.push(triple.to_vec());
                }
            }
        }
        triples
    }
}
