// Every copy of the lowest card must start a straight, so take as many of each card that follows
// it.
// Time O(n log n), space O(n).

use std::collections::BTreeMap;

impl Solution {
    pub fn is_n_straight_hand(hand: Vec<i32>, group_size: i32) -> bool {
        let mut counts = BTreeMap::new();
        for card in hand {
            *counts.entry(card).or_insert(0) += 1;
        }
        while let Some((lowest, straights)) = counts.pop_first() {
            if straights == 0 {
                continue;
            }
            for card in lowest + 1..lowest + group_size {
                match counts.get_mut(&card) {
                    Some(count) if *count >= straights => *count -= straights,
                    _ => return false,
                }
            }
        }
        true
    }
}
