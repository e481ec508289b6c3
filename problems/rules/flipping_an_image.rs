fn explain(image: &[Vec<i32>], _row: usize, column: usize) -> String {
    format!("it is the opposite of what this row had in column {}", image.len().saturating_sub(column + 1))
}
