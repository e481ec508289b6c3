// expect: wrong-answer
// Counts in one byte, which wraps at 256.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn top_k_frequent(words: Vec<String>, k: i32) -> Vec<String> {
        let mut counts = HashMap::new();
        for word in words {
            let count = counts.entry(word).or_insert(0u8);
            *count = count.wrapping_add(1);
        }
        let mut ranked: BinaryHeap<_> = counts.into_iter().map(|(word, count)| (count, Reverse(word))).collect();
        std::iter::from_fn(|| ranked.pop()).take(k as usize).map(|(_, Reverse(word))| word).collect()
    }
}
