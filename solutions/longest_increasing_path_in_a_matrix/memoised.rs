// The longest path from a cell is one more than the longest from a greater neighbour. Each length
// is computed once and remembered.
// Time and extra space O(n) for n cells.

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let mut lengths = vec![vec![0; columns]; rows];
        let mut longest = 0;
        for row in 0..rows {
            for column in 0..columns {
                longest = longest.max(length_from(&matrix, row, column, &mut lengths));
            }
        }
        longest
    }
}

fn length_from(matrix: &[Vec<i32>], row: usize, column: usize, lengths: &mut [Vec<i32>]) -> i32 {
    if lengths[row][column] > 0 {
        return lengths[row][column];
    }
    let mut onwards = 0;
    for (r, c) in [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)] {
        if r < matrix.len() && c < matrix[0].len() && matrix[r][c] > matrix[row][column] {
            onwards = onwards.max(length_from(matrix, r, c, lengths));
        }
    }
    lengths[row][column] = onwards + 1;
    onwards + 1
}
