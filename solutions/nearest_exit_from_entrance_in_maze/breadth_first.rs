// Search outwards from the entrance, walling up each cell as it enters the queue. The first new
// cell on the border is the nearest exit.
// Time O(n) for n cells, extra space O(n).

use std::collections::VecDeque;

impl Solution {
    pub fn nearest_exit(mut maze: Vec<Vec<char>>, entrance: Vec<i32>) -> i32 {
        let (rows, columns) = (maze.len(), maze[0].len());
        let start = (entrance[0] as usize, entrance[1] as usize);
        maze[start.0][start.1] = '+';
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some(((row, column), steps)) = queue.pop_front() {
            for (row, column) in
                [(row + 1, column), (row, column + 1), (row.wrapping_sub(1), column), (row, column.wrapping_sub(1))]
            {
                if row >= rows || column >= columns || maze[row][column] == '+' {
                    continue;
                }
                if row == 0 || row == rows - 1 || column == 0 || column == columns - 1 {
                    return steps + 1;
                }
                maze[row][column] = '+';
                queue.push_back(((row, column), steps + 1));
            }
        }
        -1
    }
}
