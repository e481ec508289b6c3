// expect: wrong-answer
// Leaves a removed value in the array, and skips it in a draw. If it is
// inserted again it is there twice, and comes twice as often.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

#[derive(Default)]
struct RandomizedSet {
    inserted: Vec<i32>,
    members: HashSet<i32>,
}

impl RandomizedSet {
    fn new() -> Self {
        Self::default()
    }

    fn insert(&mut self, val: i32) -> bool {
        let is_new = self.members.insert(val);
        if is_new {
            self.inserted.push(val);
        }
        is_new
    }

    fn remove(&mut self, val: i32) -> bool {
        self.members.remove(&val)
    }

    fn get_random(&mut self) -> i32 {
        loop {
            let index = random_below(self.inserted.len());
            if self.members.contains(&self.inserted[index]) {
                return self.inserted[index];
            }
            self.inserted.swap_remove(index);
        }
    }
}

fn random_below(count: usize) -> usize {
    RandomState::new().hash_one(0) as usize % count
}
