// expect: wrong-answer
// Returns what it has built when only one letter is left over.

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
        arranged
    }
}
