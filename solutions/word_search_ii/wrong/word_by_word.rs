// expect: time-limit
// Searches the whole board again for every word.

impl Solution {
    pub fn find_words(mut board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
        let (rows, columns) = (board.len(), board[0].len());
        words
            .into_iter()
            .filter(|word| {
                (0..rows * columns).any(|cell| spells(&mut board, cell / columns, cell % columns, word.as_bytes()))
            })
            .collect()
    }
}

fn spells(board: &mut [Vec<char>], row: usize, column: usize, letters: &[u8]) -> bool {
    if row >= board.len() || column >= board[0].len() || board[row][column] as u8 != letters[0] {
        return false;
    }
    board[row][column] = '#';
    let found = letters.len() == 1
        || [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
            .into_iter()
            .any(|(r, c)| spells(board, r, c, &letters[1..]));
    board[row][column] = char::from(letters[0]);
    found
}
