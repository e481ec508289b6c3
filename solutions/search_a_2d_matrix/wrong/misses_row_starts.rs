// expect: wrong-answer
// Picks the row above when the target starts a row.

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let candidates = matrix.partition_point(|row| row[0] < target);
        candidates > 0 && matrix[candidates - 1].binary_search(&target).is_ok()
    }
}
