// expect: wrong-answer
// Abandons an island at its first cell over water, and counts the rest of it as a new one.

impl Solution {
    pub fn count_sub_islands(grid1: Vec<Vec<i32>>, mut grid2: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid2.len(), grid2[0].len());
        let (mut count, mut stack) = (0, Vec::new());
        for row in 0..rows {
            for column in 0..columns {
                if grid2[row][column] == 0 {
                    continue;
                }
                let mut covered = true;
                stack.push((row, column));
                while let Some((r, c)) = stack.pop() {
                    if r < rows && c < columns && grid2[r][c] == 1 {
                        grid2[r][c] = 0;
                        if grid1[r][c] == 0 {
                            covered = false;
                            stack.clear();
                            break;
                        }
                        stack.extend([(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)]);
                    }
                }
                count += i32::from(covered);
            }
        }
        count
    }
}
