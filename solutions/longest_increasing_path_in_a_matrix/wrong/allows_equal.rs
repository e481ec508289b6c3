// expect: wrong-answer
// Steps between equal values.

impl Solution {
    pub fn longest_increasing_path(matrix: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (matrix.len(), matrix[0].len());
        let mut cells: Vec<_> = (0..rows * columns).map(|cell| (cell / columns, cell % columns)).collect();
        cells.sort_unstable_by_key(|&(row, column)| matrix[row][column]);
        let mut lengths = vec![vec![1; columns]; rows];
        for (row, column) in cells {
            for (r, c) in
                [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
            {
                if r < rows && c < columns && matrix[r][c] <= matrix[row][column] {
                    lengths[row][column] = lengths[row][column].max(lengths[r][c] + 1);
                }
            }
        }
        lengths.into_iter().flatten().max().unwrap_or(0)
    }
}
