// expect: wrong-answer
// Takes 1000 for infinity, although one row can be ten times as long.

impl Solution {
    pub fn update_matrix(mut mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        let (rows, columns) = (mat.len(), mat[0].len());
        let far = 1000;
        for row in 0..rows {
            for column in 0..columns {
                if mat[row][column] != 0 {
                    let above = if row > 0 { mat[row - 1][column] } else { far };
                    let left = if column > 0 { mat[row][column - 1] } else { far };
                    mat[row][column] = above.min(left) + 1;
                }
            }
        }
        for row in (0..rows).rev() {
            for column in (0..columns).rev() {
                let below = if row + 1 < rows { mat[row + 1][column] } else { far };
                let right = if column + 1 < columns { mat[row][column + 1] } else { far };
                mat[row][column] = mat[row][column].min(below.min(right) + 1);
            }
        }
        mat
    }
}
