// expect: wrong-answer
// Always swims on to the lowest cell in reach, and marks cells under a key of
// their row and column as text. Nothing separates them, so (11, 2) counts as
// visited once (1, 12) is.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let side = grid.len();
        let mut seen = HashSet::new();
        let mut in_reach = BinaryHeap::from([Reverse((grid[0][0], 0usize, 0usize))]);
        let mut level = 0;
        while let Some(Reverse((height, row, column))) = in_reach.pop() {
            level = level.max(height);
            if (row, column) == (side - 1, side - 1) {
                break;
            }
            let (up, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            for (r, c) in [(up, column), (row + 1, column), (row, left), (row, column + 1)] {
                if r < side && c < side && seen.insert(format!("{r}{c}")) {
                    in_reach.push(Reverse((grid[r][c], r, c)));
                }
            }
        }
        level
    }
}
