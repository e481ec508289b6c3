// Keep both generations in each cell: 0 stays dead, 1 stays alive, 2 dies and
// 3 is born. A neighbour was alive if it holds 1 or 2, and each code modulo 2
// is the new state.
// Time O(n) for n cells, extra space O(1).

impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        const DIES: i32 = 2;
        const BORN: i32 = 3;
        for row in 0..board.len() {
            for column in 0..board[row].len() {
                let mut neighbours = 0;
                for r in row.saturating_sub(1)..board.len().min(row + 2) {
                    for c in column.saturating_sub(1)..board[r].len().min(column + 2) {
                        if (r, c) != (row, column) && matches!(board[r][c], 1 | DIES) {
                            neighbours += 1;
                        }
                    }
                }
                board[row][column] = match (board[row][column], neighbours) {
                    (1, 2 | 3) => 1,
                    (1, _) => DIES,
                    (_, 3) => BORN,
                    _ => 0,
                };
            }
        }
        for cell in board.iter_mut().flatten() {
            *cell %= 2;
        }
    }
}
