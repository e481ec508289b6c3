// expect: wrong-answer
// Keeps to coordinates that are not negative, although the best way to (1, 1) leaves them.

use std::collections::{HashSet, VecDeque};

const JUMPS: [(i32, i32); 8] = [(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];

impl Solution {
    pub fn min_knight_moves(x: i32, y: i32) -> i32 {
        let target = (x.abs(), y.abs());
        let mut seen = HashSet::from([(0, 0)]);
        let mut queue = VecDeque::from([((0, 0), 0)]);
        while let Some((square, moves)) = queue.pop_front() {
            if square == target {
                return moves;
            }
            for (across, up) in JUMPS {
                let next = (square.0 + across, square.1 + up);
                let is_near = (0..=target.0 + 2).contains(&next.0) && (0..=target.1 + 2).contains(&next.1);
                if is_near && seen.insert(next) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        -1
    }
}
