// expect: wrong-answer
// Does not mark the cells of the path.

impl Solution {
    pub fn exist(mut board: Vec<Vec<char>>, word: String) -> bool {
        let letters: Vec<char> = word.chars().collect();
        let (rows, columns) = (board.len(), board[0].len());
        (0..rows).any(|row| (0..columns).any(|column| spells(&mut board, row, column, &letters)))
    }
}

fn spells(board: &mut [Vec<char>], row: usize, column: usize, letters: &[char]) -> bool {
    if row >= board.len() || column >= board[0].len() || board[row][column] != letters[0] {
        return false;
    }
    if letters.len() == 1 {
        return true;
    }
    [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
        .into_iter()
        .any(|(r, c)| spells(board, r, c, &letters[1..]))
}
