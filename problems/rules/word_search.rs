// The word is read off the board, and half the time spoilt in one place.
fn generate(random: &mut Random, kind: &str, board: &mut Vec<Vec<char>>, word: &mut String) {
    if kind == "random" && random.chance(0.3) {
        return;
    }
    let mut letters = (0..5).map(|_| walk(random, board, word.len())).max_by_key(Vec::len).unwrap();
    let (last, place) = (letters.len() - 1, random.below(letters.len()));
    match random.below(8) {
        0 => letters[place] = random.pick(&board.concat()),
        1 => letters[last] = random.pick(&['a', 'z', 'A', 'Z']),
        2 => letters[place] = char::from(letters[place] as u8 ^ b' '),
        3 if last >= 2 => letters[last] = letters[last - 2],
        4 => letters.swap(place, last),
        _ => {}
    }
    *word = letters.into_iter().collect();
}

/// The letters along a random path that visits no cell twice. It is shorter if it gets stuck.
fn walk(random: &mut Random, board: &[Vec<char>], length: usize) -> Vec<char> {
    let (rows, columns) = (board.len(), board[0].len());
    let mut path = vec![(random.below(rows), random.below(columns))];
    while path.len() < length {
        let (row, column) = path[path.len() - 1];
        let mut steps =
            [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
                .to_vec();
        steps.retain(|&(r, c)| r < rows && c < columns && !path.contains(&(r, c)));
        if steps.is_empty() {
            break;
        }
        path.push(random.pick(&steps));
    }
    path.iter().map(|&(row, column)| board[row][column]).collect()
}
