// expect: wrong-answer
// Accepts any width that divides the number of cells.

impl Solution {
    pub fn matrix_reshape(mat: Vec<Vec<i32>>, r: i32, c: i32) -> Vec<Vec<i32>> {
        let values = mat.concat();
        if values.len() % c as usize != 0 || r == 0 {
            return mat;
        }
        values.chunks(c as usize).map(<[i32]>::to_vec).collect()
    }
}
