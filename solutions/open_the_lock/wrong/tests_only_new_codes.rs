// expect: wrong-answer
// Looks for the target only after a move, and so misses 0000.

use std::collections::VecDeque;

impl Solution {
    pub fn open_lock(deadends: Vec<String>, target: String) -> i32 {
        let mut closed = vec![false; 10_000];
        for code in &deadends {
            closed[number(code)] = true;
        }
        if closed[0] {
            return -1;
        }
        closed[0] = true;
        let target = number(&target);
        let mut queue = VecDeque::from([(0, 0)]);
        while let Some((code, moves)) = queue.pop_front() {
            for next in neighbours(code) {
                if !closed[next] {
                    if next == target {
                        return moves + 1;
                    }
                    closed[next] = true;
                    queue.push_back((next, moves + 1));
                }
            }
        }
        -1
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
