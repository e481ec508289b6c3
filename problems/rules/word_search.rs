// The word is read off the board, and half the time spoilt in one place.
fn generate(random: &mut Random, kind: &str, board: &mut Vec<Vec<char>>, word: &mut String) {
    if kind == "random" && random.chance(0.3) {
        return;
    }
    let path = (0..5).map(|_| helpers::random_path(random, board, word.len())).max_by_key(Vec::len).unwrap();
    let mut letters: Vec<char> = path.into_iter().map(|(row, column)| board[row][column]).collect();
    let last = letters.len() - 1;
    let place = random.below(letters.len());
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
