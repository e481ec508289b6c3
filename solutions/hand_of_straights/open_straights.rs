// Go through the sorted cards. Each extends the unfinished straight that has waited longest, if it
// fits, and otherwise starts one.
// Time O(n log n), space O(n).

use std::collections::VecDeque;

impl Solution {
    pub fn is_n_straight_hand(mut hand: Vec<i32>, group_size: i32) -> bool {
        hand.sort_unstable();
        let mut unfinished = VecDeque::new();
        for card in hand {
            let length = match unfinished.front() {
                Some(&(wanted, length)) if wanted == card => {
                    unfinished.pop_front();
                    length + 1
                }
                _ => 1,
            };
            if length < group_size {
                unfinished.push_back((card + 1, length));
            }
        }
        unfinished.is_empty()
    }
}
