// expect: wrong-answer
// Gives every free cell of the first row one route, even beyond an obstacle.

impl Solution {
    pub fn unique_paths_with_obstacles(obstacle_grid: Vec<Vec<i32>>) -> i32 {
        let columns = obstacle_grid[0].len();
        let mut routes = vec![1i32; columns];
        for (row, cells) in obstacle_grid.iter().enumerate() {
            for column in 0..columns {
                if cells[column] == 1 {
                    routes[column] = 0;
                } else if row > 0 && column > 0 {
                    routes[column] = routes[column].wrapping_add(routes[column - 1]);
                }
            }
        }
        routes[columns - 1]
    }
}
