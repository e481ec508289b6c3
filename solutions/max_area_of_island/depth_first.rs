// Sink each island by recursion, adding up the cells that go under.
// Time and extra space O(n) for n cells.

impl Solution {
    pub fn max_area_of_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut largest = 0;
        for row in 0..rows {
            for column in 0..columns {
                largest = largest.max(sink(&mut grid, row, column));
            }
        }
        largest
    }
}

fn sink(grid: &mut [Vec<i32>], row: usize, column: usize) -> i32 {
    if row >= grid.len() || column >= grid[0].len() || grid[row][column] == 0 {
        return 0;
    }
    grid[row][column] = 0;
    1 + [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
        .into_iter()
        .map(|(r, c)| sink(grid, r, c))
        .sum::<i32>()
}
