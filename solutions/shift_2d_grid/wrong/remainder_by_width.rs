// expect: wrong-answer
// Reduces k by the width of a row, not by the number of cells.

impl Solution {
    pub fn shift_grid(grid: Vec<Vec<i32>>, k: i32) -> Vec<Vec<i32>> {
        let mut values = grid.concat();
        let shifts = k as usize % grid[0].len();
        values.rotate_right(shifts);
        values.chunks(grid[0].len()).map(<[i32]>::to_vec).collect()
    }
}
