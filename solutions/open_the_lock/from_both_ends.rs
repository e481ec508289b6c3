// Grow one frontier from the start and one from the target, always the smaller, until they share a
// code.
// Time and extra space O(c) for the c = 10,000 codes.

use std::collections::HashSet;

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let mut closed: HashSet<usize> = deadends.iter().map(|code| number(code)).collect();
        if closed.contains(&0) {
            return -1;
        }
        let (mut near, mut far) = (HashSet::from([0]), HashSet::from([number(&target)]));
        let mut moves = 0;
        while near.is_disjoint(&far) {
            if near.len() > far.len() {
                std::mem::swap(&mut near, &mut far);
            }
            if near.is_empty() {
                return -1;
            }
            closed.extend(&near);
            near = near.into_iter().flat_map(neighbours).filter(|code| !closed.contains(code)).collect();
            moves += 1;
        }
        moves
    }
}

fn number(code: &str) -> usize {
    code.parse().expect("a code has four digits")
}

/// The eight codes that are one move away. Nine steps forward are one step back.
fn neighbours(code: usize) -> impl Iterator<Item = usize> {
    [1, 10, 100, 1000].into_iter().flat_map(move |unit| {
        let digit = code / unit % 10;
        [1, 9].map(|step| code - digit * unit + (digit + step) % 10 * unit)
    })
}
