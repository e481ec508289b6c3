fn explain(board: &[Vec<i32>], row: usize, column: usize) -> String {
    let rows = board.iter().take(row + 2).skip(row.saturating_sub(1));
    let block: i32 = rows.flat_map(|cells| cells.iter().take(column + 2).skip(column.saturating_sub(1))).sum();
    let Some(&cell) = board.get(row).and_then(|cells| cells.get(column)) else { return String::new() };
    let neighbours = block - cell;
    let (state, fate) = match (cell, neighbours) {
        (1, 2 | 3) => ("alive", "lives on"),
        (1, _) => ("alive", "dies"),
        (_, 3) => ("dead", "is born"),
        _ => ("dead", "stays dead"),
    };
    format!("{state} with {neighbours} live neighbour{}, so it {fate}", if neighbours == 1 { "" } else { "s" })
}
