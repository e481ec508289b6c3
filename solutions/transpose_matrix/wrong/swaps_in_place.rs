// expect: wrong-answer
// Swaps across the diagonal, which cannot change the shape.

impl Solution {
    pub fn transpose(mut matrix: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        for row in 0..matrix.len().min(matrix[0].len()) {
            for column in 0..row {
                let value = matrix[row][column];
                matrix[row][column] = matrix[column][row];
                matrix[column][row] = value;
            }
        }
        matrix
    }
}
