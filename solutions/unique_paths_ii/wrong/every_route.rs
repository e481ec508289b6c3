// expect: time-limit
// Follows every route to its end.

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        routes(&obstacle_grid, 0, 0)
    }
}

fn routes(grid: &[Vec<i32>], row: usize, column: usize) -> i32 {
    if row == grid.len() || column == grid[0].len() || grid[row][column] == 1 {
        return 0;
    }
    if row + 1 == grid.len() && column + 1 == grid[0].len() {
        return 1;
    }
    routes(grid, row + 1, column) + routes(grid, row, column + 1)
}
