// First sink every island of the second map that has a cell over water. Then count the islands
// that are left.
// Time and extra space O(n) for n cells.

impl Solution {
    pub fn count_sub_islands(grid1: Vec<Vec<i32>>, mut grid2: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid2.len(), grid2[0].len());
        for row in 0..rows {
            for column in 0..columns {
                if grid1[row][column] == 0 && grid2[row][column] == 1 {
                    sink(&mut grid2, row, column);
                }
            }
        }
        let mut count = 0;
        for row in 0..rows {
            for column in 0..columns {
                if grid2[row][column] == 1 {
                    count += 1;
                    sink(&mut grid2, row, column);
                }
            }
        }
        count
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
