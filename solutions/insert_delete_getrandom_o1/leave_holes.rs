// A removed value leaves a hole in the array, and a draw that hits a hole is
// made again. The holes are closed when they are over half of the array, so a
// draw takes two tries on average, and the removals pay for the closing.
// Time O(1) a call on average, space O(n).

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

#[derive(Default)]
struct RandomizedSet {
    slots: Vec<Option<i32>>,
    slot_of: HashMap<i32, usize>,
}

impl RandomizedSet {
    fn new() -> Self {
        Self::default()
    }

    fn insert(&mut self, val: i32) -> bool {
        if self.slot_of.contains_key(&val) {
            return false;
        }
        self.slot_of.insert(val, self.slots.len());
        self.slots.push(Some(val));
        true
    }

    fn remove(&mut self, val: i32) -> bool {
        let Some(slot) = self.slot_of.remove(&val) else { return false };
        self.slots[slot] = None;
        if self.slots.len() > 2 * self.slot_of.len() {
            self.slots.retain(Option::is_some);
            self.slot_of = self.slots.iter().flatten().copied().zip(0..).collect();
        }
        true
    }

    fn get_random(&self) -> i32 {
        loop {
            if let Some(value) = self.slots[random_below(self.slots.len())] {
                return value;
            }
        }
    }
}

/// The standard library has no random numbers, but each new hasher has keys of its own.
fn random_below(count: usize) -> usize {
    RandomState::new().hash_one(0) as usize % count
}
