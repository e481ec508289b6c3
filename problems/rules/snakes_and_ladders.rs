fn place(side: usize, square: usize) -> (usize, usize) {
    let level = (square - 1) / side;
    let along = (square - 1) % side;
    let column = if level.is_multiple_of(2) { along } else { side - 1 - along };
    (side - 1 - level, column)
}

fn validate(board: &[Vec<i32>]) -> Result<(), String> {
    let side = board.len();
    if board.iter().any(|row| row.contains(&0)) {
        return Err("there is no square 0".into());
    }
    let ends = [place(side, 1), place(side, side * side)];
    let ends_are_plain = ends.iter().all(|&(row, column)| board[row][column] == -1);
    if ends_are_plain { Ok(()) } else { Err("a snake or ladder starts on the first or last square".into()) }
}

// Jumps are few or many, short or long, and a run of five or six snakes may bar the way.
fn generate(random: &mut Random, kind: &str, board: &mut Vec<Vec<i32>>) {
    let side = board.len();
    let last = (side * side) as i32;
    let density = if kind == "constant" { 0.0 } else { random.pick(&[0.05, 0.2, 0.5, 0.9]) };
    let (back, forward) = random.pick(&[(last, last), (last, last), (last, 8), (10, 10)]);
    let bar = random.between(2, last);
    let barred = bar..bar + random.pick(&[0, 0, 5, 6]);
    for square in 1..=last {
        let (row, column) = place(side, square as usize);
        board[row][column] = if square == 1 || square == last {
            -1
        } else if barred.contains(&square) {
            random.between(1, bar - 1)
        } else if random.chance(density) {
            random.between((square - back).max(1), (square + forward).min(last))
        } else {
            -1
        };
    }
}
