// Turn the question round: the regions that survive are those that can be
// reached from the border. Mark them, then capture whatever is unmarked.
// Time O(n) for n cells; the recursion takes O(n) space on a winding region.

const SAFE: char = '#';

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, columns) = (board.len(), board.first().map_or(0, Vec::len));
        for row in 0..rows {
            Self::mark(board, row, 0);
            Self::mark(board, row, columns.wrapping_sub(1));
        }
        for column in 0..columns {
            Self::mark(board, 0, column);
            Self::mark(board, rows - 1, column);
        }
        for cell in board.iter_mut().flatten() {
            *cell = if *cell == SAFE { 'O' } else { 'X' };
        }
    }

    // An index that wraps below zero is out of range, like one past the end.
    fn mark(board: &mut [Vec<char>], row: usize, column: usize) {
        if board.get(row).and_then(|cells| cells.get(column)) == Some(&'O') {
            board[row][column] = SAFE;
            Self::mark(board, row.wrapping_sub(1), column);
            Self::mark(board, row + 1, column);
            Self::mark(board, row, column.wrapping_sub(1));
            Self::mark(board, row, column + 1);
        }
    }
}
