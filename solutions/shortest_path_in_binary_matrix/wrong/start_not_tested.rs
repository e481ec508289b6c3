// expect: wrong-answer
// Sets out even from a blocked start.

use std::collections::VecDeque;

impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        let last = grid.len() - 1;
        grid[0][0] = 1;
        let mut queue = VecDeque::from([(0usize, 0usize, 1)]);
        while let Some((row, column, length)) = queue.pop_front() {
            if (row, column) == (last, last) {
                return length;
            }
            for r in row.saturating_sub(1)..=last.min(row + 1) {
                for c in column.saturating_sub(1)..=last.min(column + 1) {
                    if grid[r][c] == 0 {
                        grid[r][c] = 1;
                        queue.push_back((r, c, length + 1));
                    }
                }
            }
        }
        -1
    }
}
