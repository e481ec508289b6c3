// Backtrack through the cells in reading order, testing each digit against the board itself.
// Time exponential in the empty cells at worst; the recursion is 81 deep.

impl Solution {
    pub fn solve_sudoku(board: &mut Vec<Vec<char>>) {
        fill(board, 0);
    }
}

fn fill(board: &mut [Vec<char>], cell: usize) -> bool {
    if cell == 81 {
        return true;
    }
    let (row, column) = (cell / 9, cell % 9);
    if board[row][column] != '.' {
        return fill(board, cell + 1);
    }
    for digit in '1'..='9' {
        let clashes = (0..9).any(|i| {
            board[row][i] == digit
                || board[i][column] == digit
                || board[row / 3 * 3 + i / 3][column / 3 * 3 + i % 3] == digit
        });
        if !clashes {
            board[row][column] = digit;
            if fill(board, cell + 1) {
                return true;
            }
        }
    }
    board[row][column] = '.';
    false
}
