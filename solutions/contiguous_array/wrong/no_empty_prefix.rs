// expect: wrong-answer
// Leaves out the empty prefix, and so every stretch that starts at the first item.

use std::collections::HashMap;

impl Solution {
    pub fn find_max_length(nums: Vec<i32>) -> i32 {
        let mut first_seen = HashMap::new();
        let (mut balance, mut longest) = (0, 0);
        for (length, bit) in (1..).zip(nums) {
            balance += if bit == 1 { 1 } else { -1 };
            let first = *first_seen.entry(balance).or_insert(length);
            longest = longest.max(length - first);
        }
        longest
    }
}
