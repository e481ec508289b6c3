// expect: wrong-answer
// Succeeds as soon as the last index is in range, even if it holds 1.

use std::collections::VecDeque;

impl Solution {
    pub fn can_reach(s: String, min_jump: i32, max_jump: i32) -> bool {
        let (min_jump, max_jump) = (min_jump as usize, max_jump as usize);
        let cells = s.as_bytes();
        let mut queue = VecDeque::from([0]);
        let mut unscanned = 1;
        while let Some(index) = queue.pop_front() {
            if (index + min_jump..=index + max_jump).contains(&(cells.len() - 1)) {
                return true;
            }
            let end = cells.len().min(index + max_jump + 1);
            queue.extend((unscanned.max(index + min_jump)..end).filter(|&next| cells[next] == b'0'));
            unscanned = end;
        }
        false
    }
}
