// expect: wrong-answer
// Draws only 15 random bits, as some versions of C's `rand` do, so the far end
// of a long line is never reached.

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
        let point = random_below(1 << 15) % total;
        self.ends.partition_point(|&end| end <= point) as i32
    }
}

fn random_below(count: usize) -> usize {
    RandomState::new().hash_one(0) as usize % count
}
