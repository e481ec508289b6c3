type Cells = [u8; 81];

fn validate(board: &[Vec<char>]) -> Result<(), String> {
    // No Sudoku with fewer digits has exactly one solution, and the search is at its slowest on sparse boards.
    if board.iter().flatten().filter(|&&cell| cell != '.').count() < 17 {
        return Err("a puzzle with exactly one solution has at least 17 digits".into());
    }
    let mut cells = std::array::from_fn(|cell| board[cell / 9][cell % 9].to_digit(10).unwrap_or(0) as u8);
    match solutions(&mut cells, 2).len() {
        0 => Err("the puzzle has no solution".into()),
        1 => Ok(()),
        _ => Err("the puzzle has more than one solution".into()),
    }
}

// Digits leave a random full board while the solution stays unique. At least 27 remain, so plain backtracking copes.
fn generate(random: &mut Random, _kind: &str, board: &mut Vec<Vec<char>>) {
    let mut cells = [0; 81];
    for corner in [0, 30, 60] {
        for (i, digit) in random.distinct(9, 1, 9).into_iter().enumerate() {
            cells[corner + i / 3 * 9 + i % 3] = digit as u8;
        }
    }
    cells = solutions(&mut cells, 1).pop().unwrap_or(cells);
    let mut gaps = random.pick(&[15, 40, 48, 52, 54, 54]);
    for cell in random.distinct(81, 0, 80) {
        let mut fewer = cells;
        fewer[cell as usize] = 0;
        if gaps > 0 && solutions(&mut fewer, 2).len() == 1 {
            cells = fewer;
            gaps -= 1;
        }
    }
    let letter = |&digit: &u8| if digit == 0 { '.' } else { char::from(b'0' + digit) };
    *board = cells.chunks(9).map(|row| row.iter().map(letter).collect()).collect();
}

fn groups(cell: usize) -> [usize; 3] {
    [cell / 9, 9 + cell % 9, 18 + cell / 27 * 3 + cell % 9 / 3]
}

/// Up to `most` solutions. An empty cell holds 0.
fn solutions(cells: &mut Cells, most: usize) -> Vec<Cells> {
    let mut used = [0u16; 27];
    let mut found = Vec::new();
    for cell in (0..81).filter(|&cell| cells[cell] != 0) {
        for group in groups(cell) {
            if used[group] & (1 << cells[cell]) != 0 {
                return found;
            }
            used[group] |= 1 << cells[cell];
        }
    }
    search(cells, used, most, &mut found);
    found
}

fn search(cells: &mut Cells, used: [u16; 27], most: usize, found: &mut Vec<Cells>) {
    let taken = |cell| groups(cell).iter().fold(0, |mask, &group| mask | used[group]);
    let Some(cell) = (0..81).filter(|&cell| cells[cell] == 0).max_by_key(|&cell| taken(cell).count_ones()) else {
        found.push(*cells);
        return;
    };
    for digit in 1..=9 {
        if found.len() < most && taken(cell) & (1 << digit) == 0 {
            let mut used = used;
            for group in groups(cell) {
                used[group] |= 1 << digit;
            }
            cells[cell] = digit;
            search(cells, used, most, found);
        }
    }
    cells[cell] = 0;
}
