// Mark one island, then search breadth first from all of it at once. The layers of water crossed
// before other land appears are the bridge.
// Time and extra space O(n) for n cells.

use std::collections::VecDeque;

impl Solution {
    pub fn shortest_bridge(mut grid: Vec<Vec<i32>>) -> i32 {
        const REACHED: i32 = 2;
        let side = grid.len();
        let first = grid.iter().flatten().position(|&cell| cell == 1).expect("there is land");
        let (mut stack, mut queue) = (vec![(first / side, first % side)], VecDeque::new());
        while let Some((row, column)) = stack.pop() {
            if row < side && column < side && grid[row][column] == 1 {
                grid[row][column] = REACHED;
                queue.push_back((row, column, 0));
                stack.extend([
                    (row.wrapping_sub(1), column),
                    (row + 1, column),
                    (row, column.wrapping_sub(1)),
                    (row, column + 1),
                ]);
            }
        }
        while let Some((row, column, length)) = queue.pop_front() {
            for (r, c) in
                [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
            {
                if r >= side || c >= side || grid[r][c] == REACHED {
                    continue;
                }
                if grid[r][c] == 1 {
                    return length;
                }
                grid[r][c] = REACHED;
                queue.push_back((r, c, length + 1));
            }
        }
        unreachable!("there is a second island")
    }
}
