fn explain(board: &[Vec<i32>], row: usize, column: usize) -> String {
    let Some(&cell) = board.get(row).and_then(|cells| cells.get(column)) else { return String::new() };
    let live: i32 = helpers::neighbours_with_diagonals(board, row, column).into_iter().map(|(r, c)| board[r][c]).sum();
    let (state, fate) = match (cell, live) {
        (1, 2 | 3) => ("alive", "lives on"),
        (1, _) => ("alive", "dies"),
        (_, 3) => ("dead", "is born"),
        _ => ("dead", "stays dead"),
    };
    let noun = if live == 1 { "neighbour" } else { "neighbours" };
    format!("{state} with {live} live {noun}, so it {fate}")
}
