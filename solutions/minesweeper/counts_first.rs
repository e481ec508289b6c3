// Let every mine add one to the cells around it, then reveal breadth first from the click.
// Time and extra space O(n) for n cells.

use std::collections::VecDeque;

impl Solution {
    pub fn update_board(mut board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {
        let (rows, columns) = (board.len(), board[0].len());
        let start = (click[0] as usize, click[1] as usize);
        if board[start.0][start.1] == 'M' {
            board[start.0][start.1] = 'X';
            return board;
        }
        let mut mines = vec![vec![0; columns]; rows];
        for row in 0..rows {
            for column in 0..columns {
                if board[row][column] == 'M' {
                    for (r, c) in block(&board, row, column) {
                        mines[r][c] += 1;
                    }
                }
            }
        }
        let mut queue = VecDeque::from([start]);
        while let Some((row, column)) = queue.pop_front() {
            if board[row][column] == 'E' {
                board[row][column] = char::from(b"B12345678"[mines[row][column]]);
                if mines[row][column] == 0 {
                    queue.extend(block(&board, row, column));
                }
            }
        }
        board
    }
}

/// The cell itself and the up to eight that touch it.
fn block(board: &[Vec<char>], row: usize, column: usize) -> Vec<(usize, usize)> {
    let columns = column.saturating_sub(1)..board[0].len().min(column + 2);
    (row.saturating_sub(1)..board.len().min(row + 2)).flat_map(|r| columns.clone().map(move |c| (r, c))).collect()
}
