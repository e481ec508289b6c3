fn explain(matrix: &[Vec<i32>], row: usize, column: usize) -> String {
    format!("the turn brings it here from row {}, column {row}", matrix.len().saturating_sub(column + 1))
}
