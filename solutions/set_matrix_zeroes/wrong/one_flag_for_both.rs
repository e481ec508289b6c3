// expect: wrong-answer
// Lets the corner stand for the first row and for the first column.

impl Solution {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let wipe_first_row = matrix[0].contains(&0) || matrix.iter().any(|cells| cells[0] == 0);
        let wipe_first_column = wipe_first_row;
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
