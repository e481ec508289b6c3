fn validate(board: &[Vec<char>], click: &[i32]) -> Result<(), String> {
    let (rows, columns) = (board.len(), board[0].len());
    for row in 0..rows {
        for column in 0..columns {
            let cell = board[row][column];
            if !"ME".contains(cell) && cell != face(board, row, column) {
                return Err(format!("row {row}, column {column} shows the wrong number of mines"));
            }
            let touching = helpers::neighbours_with_diagonals(board, row, column);
            if cell == 'B' && touching.iter().any(|&(r, c)| board[r][c] == 'E') {
                return Err(format!("the blank in row {row}, column {column} has a hidden neighbour"));
            }
        }
    }
    match board[click[0] as usize][click[1] as usize] {
        'M' | 'E' => Ok(()),
        _ => Err("the clicked cell is already revealed".into()),
    }
}

// Lays mines, plays a few safe clicks, and then favours a cell that opens an area.
fn generate(random: &mut Random, kind: &str, board: &mut Vec<Vec<char>>, click: &mut Vec<i32>) {
    let (rows, columns) = (board.len(), board[0].len());
    let density = match kind {
        "constant" => 0.0,
        "dense" => 0.7,
        "sparse" => 0.02,
        _ => 0.03 + random.fraction() * 0.15,
    };
    for cell in board.iter_mut().flatten() {
        *cell = if random.chance(density) { 'M' } else { 'E' };
    }
    for _ in 0..random.pick(&[0, 0, 1, 3]) {
        reveal(board, random.below(rows), random.below(columns));
    }
    let mut cells: Vec<_> = (0..rows * columns).map(|cell| (cell / columns, cell % columns)).collect();
    random.shuffle(&mut cells);
    cells.retain(|&(r, c)| "ME".contains(board[r][c]));
    let opening = cells.iter().find(|&&(r, c)| board[r][c] == 'E' && face(board, r, c) == 'B');
    let clicked = if opening.is_some() && random.chance(0.8) { opening } else { cells.first() };
    if let Some(&(row, column)) = clicked {
        *click = vec![row as i32, column as i32];
    }
}

fn explain(board: &[Vec<char>], click: &[i32], row: usize, column: usize) -> String {
    let Some(&cell) = board.get(row).and_then(|cells| cells.get(column)) else { return String::new() };
    let mut after = board.to_vec();
    reveal(&mut after, click[0] as usize, click[1] as usize);
    match (cell, after[row][column]) {
        ('M', _) if click == [row as i32, column as i32] => "this mine was clicked".into(),
        ('M', _) => "a mine that is not clicked stays hidden".into(),
        ('E', 'E') => "it is not clicked and touches no new blank, so it stays hidden".into(),
        ('E', 'B') => "the click reaches it, and it touches no mine".into(),
        ('E', digit) => format!("the click reaches it, and it touches {digit} of the mines"),
        _ => "it was revealed already".into(),
    }
}

fn reveal(board: &mut [Vec<char>], row: usize, column: usize) {
    let mut stack = vec![(row, column)];
    while let Some((r, c)) = stack.pop() {
        if board[r][c] == 'E' {
            board[r][c] = face(board, r, c);
            if board[r][c] == 'B' {
                stack.extend(helpers::neighbours_with_diagonals(board, r, c));
            }
        }
    }
}

/// What a cell without a mine shows once it is revealed.
fn face(board: &[Vec<char>], row: usize, column: usize) -> char {
    let touching = helpers::neighbours_with_diagonals(board, row, column);
    let mines = touching.iter().filter(|&&(r, c)| board[r][c] == 'M').count();
    char::from(b"B12345678"[mines])
}
