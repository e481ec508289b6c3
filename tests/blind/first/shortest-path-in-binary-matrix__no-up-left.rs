// Mistake: The step up and to the left is left out, on the belief that it never helps.
// Breaks on: A winding path that needs a diagonal step back towards the start.

impl Solution {
    pub fn shortest_path_binary_matrix(mut grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len() as i32;
        if grid[0][0] == 1 {
            return -1;
        }
        grid[0][0] = 1;
        let mut queue = std::collections::VecDeque::from([(0, 0, 1)]);
        while let Some((r, c, d)) = queue.pop_front() {
            if r == n - 1 && c == n - 1 {
                return d;
            }
            for (dr, dc) in [(1, 1), (0, 1), (1, 0), (1, -1), (-1, 1), (0, -1), (-1, 0)] {
                let (i, j) = (r + dr, c + dc);
                if i >= 0 && j >= 0 && i < n && j < n && grid[i as usize][j as usize] == 0 {
                    grid[i as usize][j as usize] = 1;
                    queue.push_back((i, j, d + 1));
                }
            }
        }
        -1
    }
}
