/// Whether the 2 by 2 block that ends at this cell holds a bend, or two ships side by side.
fn is_crowded(board: &[Vec<char>], row: usize, column: usize) -> bool {
    if row == 0 || column == 0 {
        return false;
    }
    let block = board[row - 1..=row].iter().flat_map(|cells| &cells[column - 1..=column]);
    block.filter(|&&cell| cell == 'X').count() > 2
}

fn validate(board: &[Vec<char>]) -> Result<(), String> {
    let (rows, columns) = (board.len(), board[0].len());
    for row in 0..rows {
        for column in 0..columns {
            if is_crowded(board, row, column) {
                return Err(format!("ships bend or touch near row {row}, column {column}"));
            }
        }
    }
    Ok(())
}

// Ships are dropped wherever they touch no other.
fn generate(random: &mut Random, kind: &str, board: &mut Vec<Vec<char>>) {
    if kind == "checker" && validate(board).is_ok() {
        return;
    }
    let (rows, columns) = (board.len(), board[0].len());
    *board = vec![vec!['.'; columns]; rows];
    let longest = random.pick(&[2, 5, rows.max(columns)]);
    for _ in 0..1 + random.below(rows * columns / longest + 3) {
        let (top, left) = (random.below(rows), random.below(columns));
        let length = 1 + random.below(longest);
        let (down, across) = random.pick(&[(0, 1), (1, 0)]);
        let mut ship: Vec<_> = (0..length).map(|i| (top + i * down, left + i * across)).collect();
        ship.retain(|&(r, c)| r < rows && c < columns);
        let is_water = |(r, c): (usize, usize)| board[r][c] == '.';
        let has_room =
            ship.iter().all(|&(r, c)| is_water((r, c)) && helpers::neighbours(board, r, c).into_iter().all(is_water));
        if has_room {
            for (r, c) in ship {
                board[r][c] = 'X';
            }
        }
    }
}
