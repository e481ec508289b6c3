// Moves can be undone, so spread out from the solved tray, one move at a time, until the given one
// appears.
// At most 360 positions can be reached.

use std::collections::HashSet;

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        let mut seen = HashSet::new();
        let mut level = vec![([[1, 2, 3], [4, 5, 0]], 1usize, 2usize)];
        let mut moves = 0;
        while !level.is_empty() {
            for (tray, row, column) in std::mem::take(&mut level) {
                if board == tray {
                    return moves;
                }
                if !seen.insert(tray) {
                    continue;
                }
                for (r, c) in
                    [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
                {
                    if r < 2 && c < 3 {
                        let mut next = tray;
                        (next[row][column], next[r][c]) = (tray[r][c], 0);
                        level.push((next, r, c));
                    }
                }
            }
            moves += 1;
        }
        -1
    }
}
