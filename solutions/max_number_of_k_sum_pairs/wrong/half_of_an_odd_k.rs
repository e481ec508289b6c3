// expect: wrong-answer
// Pairs k / 2 with itself even when k is odd.

use std::collections::HashMap;

impl Solution {
    pub fn max_operations(nums: Vec<i32>, k: i32) -> i32 {
        let mut counts = HashMap::new();
        for value in nums {
            *counts.entry(value).or_insert(0) += 1;
        }
        let halves = counts.get(&(k / 2)).unwrap_or(&0) / 2;
        halves
            + counts
                .iter()
                .filter(|(value, _)| **value < k / 2)
                .map(|(value, &copies)| copies.min(*counts.get(&(k - value)).unwrap_or(&0)))
                .sum::<i32>()
    }
}
