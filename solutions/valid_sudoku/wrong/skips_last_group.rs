// expect: wrong-answer
// Leaves out the last row, column and box.

use std::collections::HashSet;

impl Solution {
    pub fn is_valid_sudoku(board: Vec<Vec<char>>) -> bool {
        (0..8).all(|group| {
            all_different((0..9).map(|i| board[group][i]))
                && all_different((0..9).map(|i| board[i][group]))
                && all_different((0..9).map(|i| board[group / 3 * 3 + i / 3][group % 3 * 3 + i % 3]))
        })
    }
}

fn all_different(cells: impl Iterator<Item = char>) -> bool {
    let mut seen = HashSet::new();
    cells.filter(|&cell| cell != '.').all(|digit| seen.insert(digit))
}
