// expect: wrong-answer
// Gives out the members in turn. Each comes equally often, but a draw depends
// on the one before.

use std::collections::HashMap;

#[derive(Default)]
struct RandomizedSet {
    values: Vec<i32>,
    index_of: HashMap<i32, usize>,
    draws: usize,
}

impl RandomizedSet {
    fn new() -> Self {
        Self::default()
    }

    fn insert(&mut self, val: i32) -> bool {
        if self.index_of.contains_key(&val) {
            return false;
        }
        self.index_of.insert(val, self.values.len());
        self.values.push(val);
        true
    }

    fn remove(&mut self, val: i32) -> bool {
        let Some(index) = self.index_of.remove(&val) else { return false };
        self.values.swap_remove(index);
        if let Some(&moved) = self.values.get(index) {
            self.index_of.insert(moved, index);
        }
        true
    }

    fn get_random(&mut self) -> i32 {
        self.draws += 1;
        self.values[self.draws % self.values.len()]
    }
}
