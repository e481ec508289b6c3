// Search breadth first from all the rotten oranges. Each level is one minute, and the search ends
// when none is fresh.
// Time and extra space O(n) for n cells.

impl Solution {
    pub fn oranges_rotting(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let (mut fresh, mut rotten) = (0, Vec::new());
        for row in 0..rows {
            for column in 0..columns {
                match grid[row][column] {
                    1 => fresh += 1,
                    2 => rotten.push((row, column)),
                    _ => {}
                }
            }
        }
        let mut minutes = 0;
        while fresh > 0 && !rotten.is_empty() {
            minutes += 1;
            for (row, column) in std::mem::take(&mut rotten) {
                for (r, c) in
                    [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
                {
                    if r < rows && c < columns && grid[r][c] == 1 {
                        grid[r][c] = 2;
                        fresh -= 1;
                        rotten.push((r, c));
                    }
                }
            }
        }
        if fresh == 0 { minutes } else { -1 }
    }
}
