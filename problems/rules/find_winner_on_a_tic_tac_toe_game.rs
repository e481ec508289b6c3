/// How many moves it takes for a player to hold a line.
fn moves_to_win(moves: &[Vec<i32>]) -> Option<usize> {
    const LINES: [u32; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
    let mut marks = [0; 2];
    for (turn, cell) in moves.iter().enumerate() {
        let player = turn % 2;
        marks[player] |= 1 << (cell[0] * 3 + cell[1]);
        let holds_a_line = LINES.iter().any(|line| line & !marks[player] == 0);
        if holds_a_line {
            return Some(turn + 1);
        }
    }
    None
}

fn validate(moves: &[Vec<i32>]) -> Result<(), String> {
    match moves_to_win(moves) {
        Some(count) if count < moves.len() => Err(format!("the game is over after {count} moves")),
        _ => Ok(()),
    }
}

// A random game, usually played to its end.
fn generate(random: &mut Random, _kind: &str, moves: &mut Vec<Vec<i32>>) {
    let length = if random.chance(0.6) { 9 } else { moves.len() };
    *moves = random.distinct(length, 0, 8).into_iter().map(|cell| vec![cell / 3, cell % 3]).collect();
    moves.truncate(moves_to_win(moves).unwrap_or(length));
}
