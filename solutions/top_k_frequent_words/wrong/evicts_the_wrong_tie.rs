// expect: wrong-answer
// Drops the tied word that comes first in the dictionary, and only then sorts properly.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};

impl Solution {
    pub fn top_k_frequent(words: Vec<String>, k: i32) -> Vec<String> {
        let mut counts = HashMap::new();
        for word in words {
            *counts.entry(word).or_insert(0) += 1;
        }
        let mut best = BinaryHeap::new();
        for (word, count) in counts {
            best.push(Reverse((count, word)));
            if best.len() > k as usize {
                best.pop();
            }
        }
        let mut kept: Vec<_> = best.into_iter().map(|Reverse((count, word))| (-count, word)).collect();
        kept.sort();
        kept.into_iter().map(|(_, word)| word).collect()
    }
}
