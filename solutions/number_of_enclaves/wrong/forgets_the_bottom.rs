// expect: wrong-answer
// Does not start from the last row.

impl Solution {
    pub fn num_enclaves(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        for row in 0..rows {
            sink(&mut grid, row, 0);
            sink(&mut grid, row, columns - 1);
        }
        for column in 0..columns {
            sink(&mut grid, 0, column);
        }
        grid.iter().flatten().sum()
    }
}

fn sink(grid: &mut [Vec<i32>], row: usize, column: usize) {
    let mut stack = vec![(row, column)];
    while let Some((r, c)) = stack.pop() {
        if r < grid.len() && c < grid[0].len() && grid[r][c] == 1 {
            grid[r][c] = 0;
            stack.extend([(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)]);
        }
    }
}
