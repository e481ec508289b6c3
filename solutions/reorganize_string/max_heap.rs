// Always write the letter with the most copies left, and keep it out of the heap for one turn.
// Time O(n), as the heap has at most 26 entries; space O(n).

use std::collections::BinaryHeap;

impl Solution {
    pub fn reorganize_string(s: String) -> String {
        let mut ready: BinaryHeap<_> =
            ('a'..='z').map(|letter| (s.matches(letter).count(), letter)).filter(|&(count, _)| count > 0).collect();
        let mut resting = None;
        let mut arranged = String::new();
        while let Some((count, letter)) = ready.pop() {
            arranged.push(letter);
            ready.extend(resting);
            resting = (count > 1).then_some((count - 1, letter));
        }
        if resting.is_some() { String::new() } else { arranged }
    }
}
