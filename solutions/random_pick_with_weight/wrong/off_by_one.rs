// expect: wrong-answer
// Gives the point at the end of a piece to that piece, though the points start
// at 0. The first index gains one unit of weight, and the last loses one.

use std::hash::{BuildHasher, RandomState};

struct Solution {
    ends: Vec<usize>,
}

impl Solution {
    fn new(w: Vec<i32>) -> Self {
        let mut ends = Vec::new();
        let mut sum = 0;
        for weight in w {
            sum += weight as usize;
            ends.push(sum);
        }
        Self { ends }
    }

    fn pick_index(&mut self) -> i32 {
        let total = self.ends[self.ends.len() - 1];
        let point = random_below(total);
        self.ends.partition_point(|&end| end < point) as i32
    }
}

fn random_below(count: usize) -> usize {
    RandomState::new().hash_one(0) as usize % count
}
