// Dijkstra's algorithm, where a route costs its worst step. The cell with the least known effort
// cannot be reached more gently.
// Time O(n log n) for n cells, extra space O(n).

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn minimum_effort_path(heights: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (heights.len(), heights[0].len());
        let mut best = vec![vec![i32::MAX; columns]; rows];
        best[0][0] = 0;
        let mut heap = BinaryHeap::from([Reverse((0, 0usize, 0usize))]);
        while let Some(Reverse((effort, row, column))) = heap.pop() {
            if effort > best[row][column] {
                continue;
            }
            for (next_row, next_column) in
                [(row + 1, column), (row, column + 1), (row.wrapping_sub(1), column), (row, column.wrapping_sub(1))]
            {
                if next_row >= rows || next_column >= columns {
                    continue;
                }
                let offer = effort.max((heights[next_row][next_column] - heights[row][column]).abs());
                if offer < best[next_row][next_column] {
                    best[next_row][next_column] = offer;
                    heap.push(Reverse((offer, next_row, next_column)));
                }
            }
        }
        best[rows - 1][columns - 1]
    }
}
