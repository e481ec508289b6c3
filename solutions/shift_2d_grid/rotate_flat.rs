// Join the rows into one list, rotate it, and cut it into rows again.
// Time and extra space O(n) for n cells.

impl Solution {
    pub fn shift_grid(grid: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let mut values = grid.concat();
        let shifts = k as usize % values.len();
        values.rotate_right(shifts);
        values.chunks(grid[0].len()).map(<[i32]>::to_vec).collect()
    }
}
