// Join the rows into one list, and cut it into rows of the new width.
// Time and extra space O(n) for n cells.

impl Solution {
    pub fn matrix_reshape(mat: Vec<Vec<i32>>, r: i32, c: i32) -> Vec<Vec<i32>> {
        let values = mat.concat();
        if values.len() != (r * c) as usize {
            return mat;
        }
        values.chunks(c as usize).map(<[i32]>::to_vec).collect()
    }
}
