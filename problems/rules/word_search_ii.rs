// Most words are read off the board, and some of those spoilt in one place.
fn generate(random: &mut Random, kind: &str, board: &mut Vec<Vec<char>>, words: &mut Vec<String>) {
    const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";
    if kind == "shared-prefix" {
        for cells in board.iter_mut() {
            cells.fill('a');
        }
        for word in words.iter_mut() {
            *word = "a".repeat(7) + &random.word(3, LETTERS);
        }
        words[0] = "a".repeat(1 + random.below(10));
    } else {
        // Only a few of the largest inputs need the longest list.
        if !["random", "extremes"].contains(&kind) {
            words.truncate(1000);
        }
        for word in words.iter_mut() {
            if random.chance(0.2) {
                continue;
            }
            let length = 1 + random.below(10);
            let path = helpers::random_path(random, board, length);
            let mut letters: Vec<char> = path.into_iter().map(|(row, column)| board[row][column]).collect();
            let last = letters.len() - 1;
            let place = random.below(letters.len());
            match random.below(6) {
                0 => letters[place] = char::from(random.pick(LETTERS.as_bytes())),
                1 if last >= 2 => letters[last] = letters[last - 2],
                2 => letters.swap(place, last),
                _ => {}
            }
            *word = letters.into_iter().collect();
        }
    }
    let count = words.len();
    let mut seen = HashSet::new();
    words.retain(|word| seen.insert(word.clone()));
    while kind == "random" && words.len() < count {
        let word = random.word(10, LETTERS);
        if seen.insert(word.clone()) {
            words.push(word);
        }
    }
}
