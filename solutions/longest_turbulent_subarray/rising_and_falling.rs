// Keep the longest run that ends here with a rise, and the longest that ends with a fall. Each
// extends the other.
// Time O(n), extra space O(1).

use std::cmp::Ordering;

impl Solution {
    pub fn max_turbulence_size(arr: Vec<i32>) -> i32 {
        let (mut rising, mut falling, mut longest) = (1, 1, 1);
        for pair in arr.windows(2) {
            (rising, falling) = match pair[1].cmp(&pair[0]) {
                Ordering::Greater => (falling + 1, 1),
                Ordering::Less => (1, rising + 1),
                Ordering::Equal => (1, 1),
            };
            longest = longest.max(rising).max(falling);
        }
        longest
    }
}
