// Read from a copy while writing to the board, so that no new state is ever
// mistaken for an old one.
// Time O(n) for n cells, extra space O(n).

impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let old = board.clone();
        for (row, cells) in board.iter_mut().enumerate() {
            for (column, cell) in cells.iter_mut().enumerate() {
                let rows = old.iter().take(row + 2).skip(row.saturating_sub(1));
                let block: i32 =
                    rows.flat_map(|cells| cells.iter().take(column + 2).skip(column.saturating_sub(1))).sum();
                let neighbours = block - *cell;
                *cell = i32::from(neighbours == 3 || (neighbours == 2 && *cell == 1));
            }
        }
    }
}
