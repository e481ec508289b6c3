// expect: time-limit
// Scans the whole range of every index that it reaches: O(n * maxJump).

use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn can_reach(s: String, min_jump: i32, max_jump: i32) -> bool {
        let (min_jump, max_jump) = (min_jump as usize, max_jump as usize);
        let cells = s.as_bytes();
        let mut seen = HashSet::new();
        let mut queue = VecDeque::from([0]);
        while let Some(index) = queue.pop_front() {
            for next in index + min_jump..cells.len().min(index + max_jump + 1) {
                if cells[next] == b'0' && seen.insert(next) {
                    queue.push_back(next);
                }
            }
        }
        seen.contains(&(cells.len() - 1))
    }
}
