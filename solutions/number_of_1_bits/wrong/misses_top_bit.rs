// expect: wrong-answer
// Looks at only 30 positions.

impl Solution {
    pub fn hamming_weight(n: i32) -> i32 {
        (0..30).map(|position| (n >> position) & 1).sum()
    }
}
