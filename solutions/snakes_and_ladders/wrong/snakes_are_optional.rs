// expect: wrong-answer
// Stays put at the head of a snake.

use std::collections::VecDeque;

impl Solution {
    pub fn snakes_and_ladders(board: Vec<Vec<i32>>) -> i32 {
        // Square 0 does not exist.
        let mut jumps = vec![-1];
        for (level, mut row) in board.into_iter().rev().enumerate() {
            if level % 2 == 1 {
                row.reverse();
            }
            jumps.extend(row);
        }
        let last = jumps.len() - 1;
        let mut moves = vec![-1; last + 1];
        moves[1] = 0;
        let mut queue = VecDeque::from([1]);
        while let Some(square) = queue.pop_front() {
            for landing in square + 1..=last.min(square + 6) {
                let end = if jumps[landing] < landing as i32 { landing } else { jumps[landing] as usize };
                if moves[end] == -1 {
                    moves[end] = moves[square] + 1;
                    queue.push_back(end);
                }
            }
        }
        moves[last]
    }
}
