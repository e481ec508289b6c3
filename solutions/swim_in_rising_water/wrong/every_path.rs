// expect: time-limit
// Backtracks through every path that does not cross itself.

impl Solution {
    pub fn swim_in_water(mut grid: Vec<Vec<i32>>) -> i32 {
        const BLOCKED: i32 = i32::MAX;
        fn lowest(grid: &mut [Vec<i32>], row: usize, column: usize) -> i32 {
            let height = *grid.get(row).and_then(|cells| cells.get(column)).unwrap_or(&BLOCKED);
            if height == BLOCKED || row.min(column) == grid.len() - 1 {
                return height;
            }
            grid[row][column] = BLOCKED;
            let mut best = BLOCKED;
            for (down, right) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
                best = best.min(lowest(grid, row.wrapping_add_signed(down), column.wrapping_add_signed(right)));
            }
            grid[row][column] = height;
            best.max(height)
        }
        lowest(&mut grid, 0, 0)
    }
}
