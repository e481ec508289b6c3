// Count the words, and build a heap that ranks them by falling count and then by spelling. Only
// the k that are wanted are popped.
// Time O(n + k log n), space O(n).

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn top_k_frequent(words: Vec<String>, k: i32) -> Vec<String> {
        let mut counts = HashMap::new();
        for word in words {
            *counts.entry(word).or_insert(0) += 1;
        }
        let mut ranked: BinaryHeap<_> = counts.into_iter().map(|(word, count)| (count, Reverse(word))).collect();
        std::iter::from_fn(|| ranked.pop()).take(k as usize).map(|(_, Reverse(word))| word).collect()
    }
}
