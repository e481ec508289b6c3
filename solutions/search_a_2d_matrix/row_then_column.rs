// Only the last row that starts at or below the target can hold it. Find that row, then search it.
// Time O(log n) for n cells, extra space O(1).

impl Solution {
    pub fn search_matrix(matrix: Vec<Vec<i32>>, target: i32) -> bool {
        let candidates = matrix.partition_point(|row| row[0] <= target);
        candidates > 0 && matrix[candidates - 1].binary_search(&target).is_ok()
    }
}
