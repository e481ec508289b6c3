fn explain(grid: &[Vec<i32>], k: i32, row: usize, column: usize) -> String {
    let (columns, cells) = (grid[0].len(), grid.len() * grid[0].len());
    let source = (row * columns + column + cells - k as usize % cells) % cells;
    format!("the shifts bring it here from row {}, column {}", source / columns, source % columns)
}
