// One breadth first search starts from all the gates together, so each room is first reached from
// its nearest gate.
// Time and extra space O(n) for n cells.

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
        while let Some((row, column)) = queue.pop_front() {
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
