// Mistake: Unknown distances start at 1000, which is less than a real distance can be.
// Breaks on: It fails on a single row with a cell more than 1000 steps from a zero.
impl Solution {
    pub fn update_matrix(mut mat: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
        const FAR: i32 = 1000;
        let (m, n) = (mat.len(), mat[0].len());
        for r in 0..m {
            for c in 0..n {
                if mat[r][c] != 0 {
                    mat[r][c] = FAR;
                    if r > 0 {
                        mat[r][c] = mat[r][c].min(mat[r - 1][c] + 1);
                    }
                    if c > 0 {
                        mat[r][c] = mat[r][c].min(mat[r][c - 1] + 1);
                    }
                }
            }
        }
        for r in (0..m).rev() {
            for c in (0..n).rev() {
                if r + 1 < m {
                    mat[r][c] = mat[r][c].min(mat[r + 1][c] + 1);
                }
                if c + 1 < n {
                    mat[r][c] = mat[r][c].min(mat[r][c + 1] + 1);
                }
            }
        }
        mat
    }
}
