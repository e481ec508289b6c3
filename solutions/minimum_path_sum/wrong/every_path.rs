// expect: time-limit
// Tries every path, and remembers nothing.

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        cheapest(&grid, grid.len() - 1, grid[0].len() - 1)
    }
}

fn cheapest(grid: &[Vec<i32>], row: usize, column: usize) -> i32 {
    grid[row][column]
        + match (row, column) {
            (0, 0) => 0,
            (0, _) => cheapest(grid, 0, column - 1),
            (_, 0) => cheapest(grid, row - 1, 0),
            _ => cheapest(grid, row - 1, column).min(cheapest(grid, row, column - 1)),
        }
}
