// Search depth first from every cell. A cell is blanked while the path uses it, and restored when
// the search backs out.
// Time O(cells * 3^length), extra space O(length).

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
    board[row][column] = '#';
    let found = [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
        .into_iter()
        .any(|(r, c)| spells(board, r, c, &letters[1..]));
    board[row][column] = letters[0];
    found
}
