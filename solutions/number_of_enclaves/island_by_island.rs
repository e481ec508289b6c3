// Measure each island breadth first, and add its area unless a step from it leaves the grid.
// Time and extra space O(n) for n cells.

use std::collections::VecDeque;

impl Solution {
    pub fn num_enclaves(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let (mut enclosed, mut queue) = (0, VecDeque::new());
        for row in 0..rows {
            for column in 0..columns {
                if grid[row][column] == 0 {
                    continue;
                }
                grid[row][column] = 0;
                queue.push_back((row, column));
                let (mut area, mut escapes) = (0, false);
                while let Some((row, column)) = queue.pop_front() {
                    area += 1;
                    for (r, c) in [
                        (row.wrapping_sub(1), column),
                        (row + 1, column),
                        (row, column.wrapping_sub(1)),
                        (row, column + 1),
                    ] {
                        if r >= rows || c >= columns {
                            escapes = true;
                        } else if grid[r][c] == 1 {
                            grid[r][c] = 0;
                            queue.push_back((r, c));
                        }
                    }
                }
                if !escapes {
                    enclosed += area;
                }
            }
        }
        enclosed
    }
}
