// The routes to a free cell are those to the cell above plus those to the cell on its left. A
// count can only wrap in a dead end, which never feeds the answer.
// Time O(rows * columns), extra space O(columns).

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let columns = obstacle_grid[0].len();
        let mut routes = vec![0i32; columns];
        routes[0] = 1;
        for cells in &obstacle_grid {
            for column in 0..columns {
                if cells[column] == 1 {
                    routes[column] = 0;
                } else if column > 0 {
                    routes[column] = routes[column].wrapping_add(routes[column - 1]);
                }
            }
        }
        routes[columns - 1]
    }
}
