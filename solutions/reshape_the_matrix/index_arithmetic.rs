// A cell has the same position in reading order before and after, which gives its old row and
// column.
// Time O(n) for n cells, extra space O(1).

impl Solution {
    pub fn matrix_reshape(mat: Vec<Vec<i32>>, r: i32, c: i32) -> Vec<Vec<i32>> {
        let (rows, columns, old_columns) = (r as usize, c as usize, mat[0].len());
        if rows * columns != mat.len() * old_columns {
            return mat;
        }
        let value = |position: usize| mat[position / old_columns][position % old_columns];
        (0..rows).map(|row| (0..columns).map(|column| value(row * columns + column)).collect()).collect()
    }
}
