fn explain(grid: &[Vec<i32>], k: i32, row: usize, column: usize) -> String {
    let columns = grid[0].len();
    let cells = grid.len() * grid[0].len();
    let source = (row * columns + column + cells - k as usize % cells) % cells;
    format!("the shifts bring it here from row {}, column {}", source / columns, source % columns)
}
