// Work out each minute from a copy of the one before, until nothing is fresh or nothing changes.
// Time O(n^2) for n cells, extra space O(n).

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut minutes = 0;
        while grid.iter().any(|cells| cells.contains(&1)) {
            let before = grid.clone();
            let is_rotten = |(r, c): (usize, usize)| r < rows && c < columns && before[r][c] == 2;
            for row in 0..rows {
                for column in 0..columns {
                    if before[row][column] == 1
                        && [
                            (row.wrapping_sub(1), column),
                            (row + 1, column),
                            (row, column.wrapping_sub(1)),
                            (row, column + 1),
                        ]
                        .into_iter()
                        .any(is_rotten)
                    {
                        grid[row][column] = 2;
                    }
                }
            }
            if grid == before {
                return -1;
            }
            minutes += 1;
        }
        minutes
    }
}
