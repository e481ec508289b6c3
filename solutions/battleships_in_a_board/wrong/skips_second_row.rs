// expect: wrong-answer
// Looks above only from the third row on.

impl Solution {
    pub fn count_battleships(board: Vec<Vec<char>>) -> i32 {
        let (rows, columns) = (board.len(), board[0].len());
        let mut ships = 0;
        for row in 0..rows {
            for column in 0..columns {
                let continues =
                    (row > 1 && board[row - 1][column] == 'X') || (column > 0 && board[row][column - 1] == 'X');
                if board[row][column] == 'X' && !continues {
                    ships += 1;
                }
            }
        }
        ships
    }
}
