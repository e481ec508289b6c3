// expect: time-limit
// Explores every path afresh.

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let mut longest = 0;
        for row in 0..rows {
            for column in 0..columns {
                longest = longest.max(length_from(&matrix, row, column));
            }
        }
        longest
    }
}

fn length_from(matrix: &[Vec<i32>], row: usize, column: usize) -> i32 {
    let mut onwards = 0;
    for (r, c) in [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)] {
        if r < matrix.len() && c < matrix[0].len() && matrix[r][c] > matrix[row][column] {
            onwards = onwards.max(length_from(matrix, r, c));
        }
    }
    onwards + 1
}
