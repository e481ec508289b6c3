// expect: runtime-error
// Records the new place of the last value even if that is the one removed,
// which puts it back in the map.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

#[derive(Default)]
struct RandomizedSet {
    values: Vec<i32>,
    index_of: HashMap<i32, usize>,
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
        let last = self.values[self.values.len() - 1];
        self.values.swap_remove(index);
        self.index_of.insert(last, index);
        true
    }

    fn get_random(&mut self) -> i32 {
        self.values[random_below(self.values.len())]
    }
}

fn random_below(count: usize) -> usize {
    RandomState::new().hash_one(0) as usize % count
}
