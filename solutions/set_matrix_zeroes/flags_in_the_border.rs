// The first cell of each row and column records whether that line must be wiped. The first row and
// column are noted beforehand, and wiped last.
// Time O(n) for n cells, extra space O(1).

impl Solution {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let wipe_first_row = matrix[0].contains(&0);
        let wipe_first_column = matrix.iter().any(|cells| cells[0] == 0);
        for row in 1..rows {
            for column in 1..columns {
                if matrix[row][column] == 0 {
                    matrix[row][0] = 0;
                    matrix[0][column] = 0;
                }
            }
        }
        for row in 1..rows {
            for column in 1..columns {
                if matrix[row][0] == 0 || matrix[0][column] == 0 {
                    matrix[row][column] = 0;
                }
            }
        }
        if wipe_first_row {
            matrix[0].fill(0);
        }
        if wipe_first_column {
            for cells in matrix {
                cells[0] = 0;
            }
        }
    }
}
