// Reveal the clicked cell, and go on to its hidden neighbours whenever none of them is a mine.
// Time and extra space O(n) for n cells.

impl Solution {
    pub fn update_board(mut board: Vec<Vec<char>>, click: Vec<i32>) -> Vec<Vec<char>> {
        let (row, column) = (click[0] as usize, click[1] as usize);
        if board[row][column] == 'M' {
            board[row][column] = 'X';
        } else {
            reveal(&mut board, row, column);
        }
        board
    }
}

fn reveal(board: &mut [Vec<char>], row: usize, column: usize) {
    if board[row][column] != 'E' {
        return;
    }
    let columns = column.saturating_sub(1)..board[0].len().min(column + 2);
    let block = (row.saturating_sub(1)..board.len().min(row + 2)).flat_map(|r| columns.clone().map(move |c| (r, c)));
    let mines = block.clone().filter(|&(r, c)| board[r][c] == 'M').count();
    if mines > 0 {
        board[row][column] = char::from(b'0' + mines as u8);
        return;
    }
    board[row][column] = 'B';
    for (r, c) in block {
        reveal(board, r, c);
    }
}
