// expect: runtime-error
// Takes the number of rows for the number of columns.

impl Solution {
    pub fn transpose(matrix: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut transposed = vec![Vec::new(); matrix.len()];
        for row in matrix {
            for (column, value) in row.into_iter().enumerate() {
                transposed[column].push(value);
            }
        }
        transposed
    }
}
