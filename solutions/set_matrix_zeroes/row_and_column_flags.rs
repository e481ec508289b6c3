// Note which rows and columns hold a zero, then wipe them.
// Time O(rows * columns), extra space O(rows + columns).

impl Solution {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let wiped_columns: Vec<bool> =
            (0..matrix[0].len()).map(|column| matrix.iter().any(|cells| cells[column] == 0)).collect();
        for cells in matrix {
            let wiped_row = cells.contains(&0);
            for (cell, &wiped_column) in cells.iter_mut().zip(&wiped_columns) {
                if wiped_row || wiped_column {
                    *cell = 0;
                }
            }
        }
    }
}
