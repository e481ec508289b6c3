// Settle cells in order of the length so far plus the steps that an empty grid would still need.
// Time O(n log n) for n cells, extra space O(n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn shortest_path_binary_matrix(grid: Vec<Vec<i32>>) -> i32 {
        let side = grid.len();
        let mut settled = vec![vec![false; side]; side];
        let mut heap = BinaryHeap::from([Reverse((side, 1, 0usize, 0usize))]);
        while let Some(Reverse((_, length, row, column))) = heap.pop() {
            if grid[row][column] == 1 || std::mem::replace(&mut settled[row][column], true) {
                continue;
            }
            if row.min(column) == side - 1 {
                return length as i32;
            }
            for (r, c) in (row.saturating_sub(1)..row + 2)
                .flat_map(|r| (column.saturating_sub(1)..column + 2).map(move |c| (r, c)))
            {
                if r < side && c < side && !settled[r][c] {
                    heap.push(Reverse((length + side - r.min(c), length + 1, r, c)));
                }
            }
        }
        -1
    }
}
