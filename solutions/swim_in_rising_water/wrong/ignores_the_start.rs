// expect: wrong-answer
// Does not wait for the first cell to be covered.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let side = grid.len();
        let mut seen = vec![vec![false; side]; side];
        seen[0][0] = true;
        let mut shore = BinaryHeap::from([Reverse((0, 0usize, 0usize))]);
        let mut time = 0;
        while let Some(Reverse((height, row, column))) = shore.pop() {
            time = time.max(height);
            if (row, column) == (side - 1, side - 1) {
                break;
            }
            for (r, c) in
                [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
            {
                if r < side && c < side && !seen[r][c] {
                    seen[r][c] = true;
                    shore.push(Reverse((grid[r][c], r, c)));
                }
            }
        }
        time
    }
}
