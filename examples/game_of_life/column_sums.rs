// Sum each column of three cells once. A cell's block of nine is then three such
// sums, and only the row above needs to be remembered as it was.
// Time O(rows × columns), extra space O(columns).

impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let columns = board[0].len();
        let mut above = vec![0; columns];
        for row in 0..board.len() {
            let below = |column: usize| board.get(row + 1).map_or(0, |cells| cells[column]);
            let sums: Vec<i32> =
                (0..columns).map(|column| above[column] + board[row][column] + below(column)).collect();
            above.copy_from_slice(&board[row]);
            for (column, cell) in board[row].iter_mut().enumerate() {
                let block: i32 = sums[column.saturating_sub(1)..columns.min(column + 2)].iter().sum();
                *cell = i32::from(block == 3 || (block == 4 && *cell == 1));
            }
        }
    }
}
