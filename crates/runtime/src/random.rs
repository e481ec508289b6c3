//! The one source of randomness, for the judge's generator and for rules files.
//! It is SplitMix64 with integer sampling, so a seed means the same on every machine.
//! Generated cases, and so marks, follow from it: no method may change what it draws, or in which order.

use std::collections::BTreeSet;

pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// From 0 up to but without `count`; 0 when `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.bits()) * count as u128) >> 64) as usize
    }

    /// From `low` to `high`, both included; `low` when `high` is less.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        self.between_long(low.into(), high.into()) as i32
    }

    pub fn between_long(&mut self, low: i64, high: i64) -> i64 {
        let count = u128::from(high.max(low).abs_diff(low)) + 1;
        low.wrapping_add(((u128::from(self.bits()) * count) >> 64) as i64)
    }

    /// From 0 up to but without 1.
    pub fn fraction(&mut self) -> f64 {
        (self.bits() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn chance(&mut self, probability: f64) -> bool {
        self.fraction() < probability
    }

    /// One of `items`, which must not be empty.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// `count` different numbers from `low` to `high` in random order, or all that there are.
    pub fn distinct(&mut self, count: usize, low: i32, high: i32) -> Vec<i32> {
        let numbers = self.distinct_long(count, low.into(), high.into());
        numbers.into_iter().map(|number| number as i32).collect()
    }

    pub fn distinct_long(&mut self, count: usize, low: i64, high: i64) -> Vec<i64> {
        // Floyd's sampling: one draw a number, however full the range gets.
        let first = (i128::from(high) + 1 - count as i128).max(low.into());
        let mut chosen = BTreeSet::new();
        for top in first..=high.into() {
            let top = top as i64;
            let is_new = chosen.insert(self.between_long(low, top));
            if !is_new {
                chosen.insert(top);
            }
        }
        let mut numbers = Vec::from_iter(chosen);
        self.shuffle(&mut numbers);
        numbers
    }

    pub fn word(&mut self, length: usize, alphabet: &str) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        (0..length).map(|_| self.pick(&letters)).collect()
    }

    /// The edges of a tree on the nodes `0..nodes`: bushy, stringy or a star.
    pub fn tree_edges(&mut self, nodes: usize) -> Vec<Vec<i32>> {
        let labels = self.distinct(nodes, 0, nodes as i32 - 1);
        let shape = self.below(5);
        let mut edges = Vec::new();
        for node in 1..nodes {
            let parent = match shape {
                // A path.
                0 => node - 1,
                // A star with two centres.
                1 => self.below(node.min(2)),
                _ => self.below(node),
            };
            let mut edge = vec![labels[parent], labels[node]];
            self.shuffle(&mut edge);
            edges.push(edge);
        }
        self.shuffle(&mut edges);
        edges
    }

    /// `count` different edges `[a, b]` with `a < b < nodes`, or all that there are.
    pub fn edges(&mut self, nodes: usize, count: usize) -> Vec<Vec<i32>> {
        let pairs = (nodes * nodes.saturating_sub(1) / 2) as i64;
        // The pairs are ranked by b and then by a, so b(b - 1)/2 of them come before [0, b].
        let edge = |rank: i64| {
            let b = ((8 * rank + 1).isqrt() + 1) / 2;
            let a = rank - b * (b - 1) / 2;
            vec![a as i32, b as i32]
        };
        self.distinct_long(count, 0, pairs - 1).into_iter().map(edge).collect()
    }
}
