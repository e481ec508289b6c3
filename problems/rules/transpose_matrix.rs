fn explain(_matrix: &[Vec<i32>], row: usize, column: usize) -> String {
    format!("it comes from row {column}, column {row}")
}
