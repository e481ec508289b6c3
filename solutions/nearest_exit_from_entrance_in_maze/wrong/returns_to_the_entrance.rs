// expect: wrong-answer
// Does not mark the entrance, and so steps back onto it as an exit.

use std::collections::VecDeque;

impl Solution {
    pub fn nearest_exit(mut maze: Vec<Vec<char>>, entrance: Vec<i32>) -> i32 {
        let (rows, columns) = (maze.len(), maze[0].len());
        let start = (entrance[0] as usize, entrance[1] as usize);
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
