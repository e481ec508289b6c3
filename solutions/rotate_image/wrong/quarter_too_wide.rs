// expect: wrong-answer
// Takes one column too many when the side is even, and so turns some cells twice.

impl Solution {
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        let side = matrix.len();
        let last = side - 1;
        for row in 0..side / 2 {
            for column in 0..=side / 2 {
                let first = matrix[row][column];
                matrix[row][column] = matrix[last - column][row];
                matrix[last - column][row] = matrix[last - row][last - column];
                matrix[last - row][last - column] = matrix[column][last - row];
                matrix[column][last - row] = first;
            }
        }
    }
}
