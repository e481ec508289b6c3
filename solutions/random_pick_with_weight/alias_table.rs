// The alias method. Pour the weights into n columns of equal height, so that
// each column holds some of its own index and is topped up by at most one
// other. A pick chooses a column, and then a height in it.
// Time O(n) to start and O(1) a pick, space O(n).

use std::hash::{BuildHasher, RandomState};

struct Solution {
    height: usize,
    /// How much of each column belongs to its own index.
    own_share: Vec<usize>,
    /// The index that has the rest of each column.
    alias: Vec<usize>,
}

impl Solution {
    fn new(w: Vec<i32>) -> Self {
        // With every weight multiplied by n, the height is a whole number.
        let height = w.iter().sum::<i32>() as usize;
        let mut own_share: Vec<usize> = w.iter().map(|&weight| weight as usize * w.len()).collect();
        let mut alias = vec![0; w.len()];
        let (mut short, mut tall): (Vec<usize>, Vec<usize>) =
            (0..w.len()).partition(|&index| own_share[index] < height);
        while let (Some(column), Some(donor)) = (short.pop(), tall.pop()) {
            alias[column] = donor;
            own_share[donor] -= height - own_share[column];
            if own_share[donor] < height {
                short.push(donor);
            } else {
                tall.push(donor);
            }
        }
        Self { height, own_share, alias }
    }

    fn pick_index(&self) -> i32 {
        let column = random_below(self.alias.len());
        let is_own = random_below(self.height) < self.own_share[column];
        if is_own { column as i32 } else { self.alias[column] as i32 }
    }
}

/// The standard library has no random numbers, but each new hasher has keys of its own.
fn random_below(count: usize) -> usize {
    RandomState::new().hash_one(0) as usize % count
}
