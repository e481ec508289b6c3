// Grow the reached area from the start, always by the lowest cell beside it. The highest cell
// taken before the end is the answer.
// Time O(n log n) for n cells, extra space O(n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn swim_in_water(grid: Vec<Vec<i32>>) -> i32 {
        let side = grid.len();
        let mut seen = vec![vec![false; side]; side];
        seen[0][0] = true;
        let mut shore = BinaryHeap::from([Reverse((grid[0][0], 0usize, 0usize))]);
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
