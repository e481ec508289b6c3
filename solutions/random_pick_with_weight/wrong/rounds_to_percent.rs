// expect: wrong-answer
// Gives each index a slot for each percent of its chance, rounded up, so that
// light indices come too often.

use std::hash::{BuildHasher, RandomState};

struct Solution {
    slots: Vec<i32>,
}

impl Solution {
    fn new(w: Vec<i32>) -> Self {
        let total = w.iter().sum::<i32>() as usize;
        let mut slots = Vec::new();
        for (index, weight) in (0..).zip(w) {
            slots.extend(vec![index; (100 * weight as usize).div_ceil(total)]);
        }
        Self { slots }
    }

    fn pick_index(&self) -> i32 {
        self.slots[random_below(self.slots.len())]
    }
}

fn random_below(count: usize) -> usize {
    RandomState::new().hash_one(0) as usize % count
}
