// An O is safe if a path of Os leads to it from the border. Find those in a second
// grid, and capture every other cell.
// Time O(rows × columns), extra space O(rows × columns).

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, columns) = (board.len(), board[0].len());
        let mut result = vec![vec!['X'; columns]; rows];
        let mut waiting = Vec::new();
        waiting.extend((0..rows).flat_map(|row| [(row, 0), (row, columns - 1)]));
        waiting.extend((0..columns).flat_map(|column| [(0, column), (rows - 1, column)]));
        while let Some((row, column)) = waiting.pop() {
            if row < rows && column < columns && board[row][column] == 'O' && result[row][column] == 'X' {
                result[row][column] = 'O';
                // A step off the top or the left wraps to a huge index, which fails the same test.
                waiting.extend([(row.wrapping_sub(1), column), (row + 1, column)]);
                waiting.extend([(row, column.wrapping_sub(1)), (row, column + 1)]);
            }
        }
        *board = result;
    }
}
