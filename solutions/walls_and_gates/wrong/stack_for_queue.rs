// expect: wrong-answer
// Takes the newest cell first, so a room may be reached the long way round.

use std::collections::VecDeque;

impl Solution {
    pub fn walls_and_gates(rooms: &mut Vec<Vec<i32>>) {
        let (rows, columns) = (rooms.len(), rooms[0].len());
        let mut queue = VecDeque::new();
        for row in 0..rows {
            for column in 0..columns {
                if rooms[row][column] == 0 {
                    queue.push_back((row, column));
                }
            }
        }
        while let Some((row, column)) = queue.pop_back() {
            for (r, c) in
                [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
            {
                if r < rows && c < columns && rooms[r][c] == i32::MAX {
                    rooms[r][c] = rooms[row][column] + 1;
                    queue.push_back((r, c));
                }
            }
        }
    }
}
