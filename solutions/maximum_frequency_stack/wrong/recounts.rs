// expect: time-limit
// Counts the whole stack again for every pop.

use std::collections::HashMap;

struct FreqStack {
    items: Vec<i32>,
}

impl FreqStack {
    fn new() -> Self {
        Self { items: Vec::new() }
    }

    fn push(&mut self, val: i32) {
        self.items.push(val);
    }

    fn pop(&mut self) -> i32 {
        let mut counts = HashMap::new();
        for &item in &self.items {
            *counts.entry(item).or_insert(0) += 1;
        }
        let place = (0..self.items.len()).max_by_key(|&place| counts[&self.items[place]]).unwrap();
        self.items.remove(place)
    }
}
