// Search the positions breadth first, each flattened to six places.
// At most 360 positions can be reached.

use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn sliding_puzzle(board: Vec<Vec<i32>>) -> i32 {
        const NEIGHBOURS: [&[usize]; 6] = [&[1, 3], &[0, 2, 4], &[1, 5], &[0, 4], &[1, 3, 5], &[2, 4]];
        let start = board.concat();
        let mut seen = HashSet::from([start.clone()]);
        let mut queue = VecDeque::from([(start, 0)]);
        while let Some((tiles, moves)) = queue.pop_front() {
            if tiles == [1, 2, 3, 4, 5, 0] {
                return moves;
            }
            let gap = tiles.iter().position(|&tile| tile == 0).expect("there is a gap");
            for &place in NEIGHBOURS[gap] {
                let mut next = tiles.clone();
                next.swap(gap, place);
                if seen.insert(next.clone()) {
                    queue.push_back((next, moves + 1));
                }
            }
        }
        -1
    }
}
