// expect: wrong-answer
// Forgets that the start is a cell to visit, and so accepts a walk that misses one.

impl Solution {
    pub fn unique_paths_iii(mut grid: Vec<Vec<i32>>) -> i32 {
        let (columns, cells) = (grid[0].len(), grid.concat());
        let start = cells.iter().position(|&cell| cell == 1).expect("there is a start");
        let free = cells.iter().filter(|&&cell| cell == 0).count();
        walks(&mut grid, start / columns, start % columns, free + 1)
    }
}

/// `left` cells must still be visited before the end.
fn walks(grid: &mut [Vec<i32>], row: usize, column: usize, left: usize) -> i32 {
    if row >= grid.len() || column >= grid[0].len() || grid[row][column] == -1 {
        return 0;
    }
    if grid[row][column] == 2 {
        return i32::from(left <= 1);
    }
    grid[row][column] = -1;
    let count = [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
        .into_iter()
        .map(|(r, c)| walks(grid, r, c, left - 1))
        .sum();
    grid[row][column] = 0;
    count
}
