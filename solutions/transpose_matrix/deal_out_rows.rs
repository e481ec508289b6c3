// Read the input in order, and deal the values of each row out to the rows of the result.
// Time O(n) for n cells, extra space O(1).

impl Solution {
    pub fn transpose(matrix: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let mut transposed = vec![Vec::new(); matrix[0].len()];
        for row in matrix {
            for (column, value) in row.into_iter().enumerate() {
                transposed[column].push(value);
            }
        }
        transposed
    }
}
