fn validate(board: &[Vec<char>]) -> Result<(), String> {
    match board.iter().flatten().filter(|&&piece| piece == 'R').count() {
        1 => Ok(()),
        _ => Err("there must be exactly one rook".into()),
    }
}

fn generate(random: &mut Random, _kind: &str, board: &mut Vec<Vec<char>>) {
    let density = random.pick(&[0.15, 0.3, 0.6]);
    for square in board.iter_mut().flatten() {
        *square = if random.chance(density) { random.pick(&['p', 'p', 'B']) } else { '.' };
    }
    board[random.below(8)][random.below(8)] = 'R';
}
