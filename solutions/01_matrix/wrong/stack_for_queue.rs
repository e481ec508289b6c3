// expect: wrong-answer
// Takes the newest cell first, so a cell may be reached from a far zero.

use std::collections::VecDeque;

impl Solution {
    pub fn update_matrix(mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (mat.len(), mat[0].len());
        let mut distances = vec![vec![-1; columns]; rows];
        let mut queue = VecDeque::new();
        for row in 0..rows {
            for column in 0..columns {
                if mat[row][column] == 0 {
                    distances[row][column] = 0;
                    queue.push_back((row, column));
                }
            }
        }
        while let Some((row, column)) = queue.pop_back() {
            for (r, c) in
                [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
            {
                if r < rows && c < columns && distances[r][c] < 0 {
                    distances[r][c] = distances[row][column] + 1;
                    queue.push_back((r, c));
                }
            }
        }
        distances
    }
}
