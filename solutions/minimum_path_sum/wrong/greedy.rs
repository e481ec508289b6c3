// expect: wrong-answer
// Always takes the cheaper next step.

impl Solution {
    pub fn min_path_sum(grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let (mut row, mut column, mut cost) = (0, 0, grid[0][0]);
        while row + 1 < rows || column + 1 < columns {
            if column + 1 == columns || (row + 1 < rows && grid[row + 1][column] < grid[row][column + 1]) {
                row += 1;
            } else {
                column += 1;
            }
            cost += grid[row][column];
        }
        cost
    }
}
