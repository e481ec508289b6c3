// A legal board, which half the time gains one digit that clashes in exactly one way.
fn generate(random: &mut Random, _kind: &str, board: &mut Vec<Vec<char>>) {
    *board = vec![vec!['.'; 9]; 9];
    for _ in 0..random.pick(&[10, 30, 60, 300]) {
        place(random, board, [false; 3]);
    }
    if random.chance(0.6) {
        let mut clashes = [false; 3];
        clashes[random.below(3)] = true;
        for _ in 0..500 {
            if place(random, board, clashes) {
                break;
            }
        }
    }
}

/// Writes a random digit in a random cell, if its clashes by row, column and box are the wanted ones.
fn place(random: &mut Random, board: &mut [Vec<char>], wanted: [bool; 3]) -> bool {
    let (row, column) = (random.below(9), random.below(9));
    let digit = char::from(b'1' + random.below(9) as u8);
    let clashes = [
        board[row].contains(&digit),
        (0..9).any(|r| board[r][column] == digit),
        (0..9).any(|i| board[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3] == digit),
    ];
    if clashes == wanted {
        board[row][column] = digit;
    }
    clashes == wanted
}
