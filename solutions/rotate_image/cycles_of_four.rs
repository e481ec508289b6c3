// Each cell of the top left quarter starts a cycle of four cells, whose values move on by one.
// Time O(n) for n cells, extra space O(1).

impl Solution {
    pub fn rotate(matrix: &mut Vec<Vec<i32>>) {
        let side = matrix.len();
        let last = side - 1;
        for row in 0..side / 2 {
            for column in 0..side.div_ceil(2) {
                let first = matrix[row][column];
                matrix[row][column] = matrix[last - column][row];
                matrix[last - column][row] = matrix[last - row][last - column];
                matrix[last - row][last - column] = matrix[column][last - row];
                matrix[column][last - row] = first;
            }
        }
    }
}
