// Flood the islands that touch the border. Every island that is left is closed.
// Time and extra space O(n) for n cells.

impl Solution {
    pub fn closed_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        for row in 0..rows {
            sink(&mut grid, row, 0);
            sink(&mut grid, row, columns - 1);
        }
        for column in 0..columns {
            sink(&mut grid, 0, column);
            sink(&mut grid, rows - 1, column);
        }
        let mut closed = 0;
        for row in 0..rows {
            for column in 0..columns {
                if grid[row][column] == 0 {
                    closed += 1;
                    sink(&mut grid, row, column);
                }
            }
        }
        closed
    }
}

fn sink(grid: &mut [Vec<i32>], row: usize, column: usize) {
    let mut stack = vec![(row, column)];
    while let Some((r, c)) = stack.pop() {
        if r < grid.len() && c < grid[0].len() && grid[r][c] == 0 {
            grid[r][c] = 1;
            stack.extend([(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)]);
        }
    }
}
