// expect: wrong-answer
// Joins land that meets at a corner.

impl Solution {
    pub fn num_islands(mut grid: Vec<Vec<char>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let (mut islands, mut stack) = (0, Vec::new());
        for row in 0..rows {
            for column in 0..columns {
                if grid[row][column] != '1' {
                    continue;
                }
                islands += 1;
                grid[row][column] = '0';
                stack.push((row, column));
                while let Some((row, column)) = stack.pop() {
                    for (r, c) in (row.saturating_sub(1)..row + 2)
                        .flat_map(|r| (column.saturating_sub(1)..column + 2).map(move |c| (r, c)))
                    {
                        if r < rows && c < columns && grid[r][c] == '1' {
                            grid[r][c] = '0';
                            stack.push((r, c));
                        }
                    }
                }
            }
        }
        islands
    }
}
