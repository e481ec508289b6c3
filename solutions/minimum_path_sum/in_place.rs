// Overwrite each cell with the least cost of reaching it, which builds on the cell above or the
// cell to its left.
// Time O(n) for n cells, extra space O(1).

impl Solution {
    pub fn min_path_sum(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        for row in 0..rows {
            for column in 0..columns {
                grid[row][column] += match (row, column) {
                    (0, 0) => 0,
                    (0, _) => grid[0][column - 1],
                    (_, 0) => grid[row - 1][0],
                    _ => grid[row - 1][column].min(grid[row][column - 1]),
                };
            }
        }
        grid[rows - 1][columns - 1]
    }
}
