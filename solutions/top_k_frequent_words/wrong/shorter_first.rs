// expect: wrong-answer
// Breaks ties by length before spelling.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn top_k_frequent(words: Vec<String>, k: i32) -> Vec<String> {
        let mut counts = HashMap::new();
        for word in words {
            *counts.entry(word).or_insert(0) += 1;
        }
        let mut ranked: BinaryHeap<_> =
            counts.into_iter().map(|(word, count)| (count, Reverse(word.len()), Reverse(word))).collect();
        std::iter::from_fn(|| ranked.pop()).take(k as usize).map(|(_, _, Reverse(word))| word).collect()
    }
}
