// expect: wrong-answer
// Starts a new run of two at a flat step, as if it were a fall.

use std::cmp::Ordering;

impl Solution {
    pub fn max_turbulence_size(arr: Vec<i32>) -> i32 {
        let (mut rising, mut falling, mut longest) = (1, 1, 1);
        for pair in arr.windows(2) {
            (rising, falling) = match pair[1].cmp(&pair[0]) {
                Ordering::Greater => (falling + 1, 1),
                Ordering::Less => (1, rising + 1),
                Ordering::Equal => (1, 2),
            };
            longest = longest.max(rising).max(falling);
        }
        longest
    }
}
