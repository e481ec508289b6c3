// Spread inwards from every border `O` at once, with a queue in place of
// recursion. The cells that are never reached are captured.
// Time O(n) for n cells, extra space O(n).

use std::collections::VecDeque;

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (rows, columns) = (board.len(), board.first().map_or(0, Vec::len));
        let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
        let mut queue: VecDeque<_> =
            cells.filter(|&(r, c)| r == 0 || c == 0 || r + 1 == rows || c + 1 == columns).collect();
        let mut result = vec![vec!['X'; columns]; rows];
        while let Some((r, c)) = queue.pop_front() {
            if r < rows && c < columns && board[r][c] == 'O' && result[r][c] == 'X' {
                result[r][c] = 'O';
                queue.extend([(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)]);
            }
        }
        *board = result;
    }
}
