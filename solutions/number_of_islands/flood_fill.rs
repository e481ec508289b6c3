// Each land cell that the scan meets starts a new island, which is then sunk so that it is not
// counted again.
// Time and extra space O(n) for n cells.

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
                    for (r, c) in [
                        (row.wrapping_sub(1), column),
                        (row + 1, column),
                        (row, column.wrapping_sub(1)),
                        (row, column + 1),
                    ] {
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
