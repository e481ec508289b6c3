// Explore each island by recursion, and report whether every step stayed on the grid. The whole
// island is explored even after one step has not.
// Time and extra space O(n) for n cells.

impl Solution {
    pub fn closed_island(mut grid: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (grid.len(), grid[0].len());
        let mut closed = 0;
        for row in 0..rows {
            for column in 0..columns {
                if grid[row][column] == 0 && stays_inside(&mut grid, row, column) {
                    closed += 1;
                }
            }
        }
        closed
    }
}

fn stays_inside(grid: &mut [Vec<i32>], row: usize, column: usize) -> bool {
    if row >= grid.len() || column >= grid[0].len() {
        return false;
    }
    if grid[row][column] == 1 {
        return true;
    }
    grid[row][column] = 1;
    let mut inside = true;
    for (r, c) in [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)] {
        inside &= stays_inside(grid, r, c);
    }
    inside
}
