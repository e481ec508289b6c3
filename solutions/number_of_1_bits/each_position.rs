// Add up the bit at each of the 31 positions of a positive number.
// Time O(1), space O(1).

impl Solution {
    pub fn hamming_weight(n: i32) -> i32 {
        (0..31).map(|position| (n >> position) & 1).sum()
    }
}
