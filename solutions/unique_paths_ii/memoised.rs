// Count the routes onwards from each cell by recursion, and remember each count.
// Time and extra space O(n) for n cells.

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let mut known = vec![vec![None; obstacle_grid[0].len()]; obstacle_grid.len()];
        routes(&obstacle_grid, 0, 0, &mut known)
    }
}

fn routes(grid: &[Vec<i32>], row: usize, column: usize, known: &mut [Vec<Option<i32>>]) -> i32 {
    if row == grid.len() || column == grid[0].len() || grid[row][column] == 1 {
        return 0;
    }
    if row + 1 == grid.len() && column + 1 == grid[0].len() {
        return 1;
    }
    if let Some(count) = known[row][column] {
        return count;
    }
    let count = routes(grid, row + 1, column, known) + routes(grid, row, column + 1, known);
    known[row][column] = Some(count);
    count
}
