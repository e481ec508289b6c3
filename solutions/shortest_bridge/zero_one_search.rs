// From one land cell, a step onto land is free and a step onto water costs 1. A deque settles
// cells by cost, and the first land that costs anything is the other island.
// Time and extra space O(n) for n cells.

use std::collections::VecDeque;

impl Solution {
    pub fn shortest_bridge(grid: Vec<Vec<i32>>) -> i32 {
        let side = grid.len();
        let first = grid.concat().iter().rposition(|&cell| cell == 1).expect("there is land");
        let mut settled = vec![vec![false; side]; side];
        let mut deque = VecDeque::from([(first / side, first % side, 0)]);
        while let Some((row, column, cost)) = deque.pop_front() {
            if grid[row][column] == 1 && cost > 0 {
                return cost;
            }
            if std::mem::replace(&mut settled[row][column], true) {
                continue;
            }
            for (r, c) in
                [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
            {
                if r < side && c < side && !settled[r][c] {
                    if grid[r][c] == 1 {
                        deque.push_front((r, c, cost));
                    } else {
                        deque.push_back((r, c, cost + 1));
                    }
                }
            }
        }
        unreachable!("there is a second island")
    }
}
