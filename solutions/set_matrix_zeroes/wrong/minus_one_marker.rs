// expect: wrong-answer
// Marks the cells to wipe with -1, which the matrix may hold already.

impl Solution {
    pub fn set_zeroes(matrix: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        for row in 0..rows {
            for column in 0..columns {
                if matrix[row][column] == 0 {
                    for (r, c) in (0..rows).map(|r| (r, column)).chain((0..columns).map(|c| (row, c))) {
                        if matrix[r][c] != 0 {
                            matrix[r][c] = -1;
                        }
                    }
                }
            }
        }
        for cell in matrix.iter_mut().flatten() {
            if *cell == -1 {
                *cell = 0;
            }
        }
    }
}
