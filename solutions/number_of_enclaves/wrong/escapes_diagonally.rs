// expect: wrong-answer
// Lets a walk pass between cells that meet at a corner.

impl Solution {
    pub fn num_enclaves(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        for row in 0..rows {
            sink(&mut grid, row, 0);
            sink(&mut grid, row, columns - 1);
        }
        for column in 0..columns {
            sink(&mut grid, 0, column);
            sink(&mut grid, rows - 1, column);
        }
        grid.iter().flatten().sum()
    }
}

fn sink(grid: &mut [Vec<i32>], row: usize, column: usize) {
    let mut stack = vec![(row, column)];
    while let Some((r, c)) = stack.pop() {
        if r < grid.len() && c < grid[0].len() && grid[r][c] == 1 {
            grid[r][c] = 0;
            stack.extend((r.saturating_sub(1)..r + 2).flat_map(|y| (c.saturating_sub(1)..c + 2).map(move |x| (y, x))));
        }
    }
}
