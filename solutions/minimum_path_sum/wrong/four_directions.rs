// expect: wrong-answer
// Also steps up and left.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut seen = vec![vec![false; columns]; rows];
        let mut heap = BinaryHeap::from([Reverse((grid[0][0], 0usize, 0usize))]);
        while let Some(Reverse((cost, row, column))) = heap.pop() {
            if (row, column) == (rows - 1, columns - 1) {
                return cost;
            }
            for (r, c) in
                [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
            {
                if r < rows && c < columns && !seen[r][c] {
                    seen[r][c] = true;
                    heap.push(Reverse((cost + grid[r][c], r, c)));
                }
            }
        }
        unreachable!("the last cell can always be reached")
    }
}
