// expect: wrong-answer
// Keeps the balance in 16 bits.

use std::collections::HashMap;

impl Solution {
    pub fn find_max_length(nums: Vec<i32>) -> i32 {
        let mut first_seen = HashMap::from([(0i16, 0)]);
        let (mut balance, mut longest) = (0i16, 0);
        for (length, bit) in (1..).zip(nums) {
            balance = balance.wrapping_add(if bit == 1 { 1 } else { -1 });
            let first = *first_seen.entry(balance).or_insert(length);
            longest = longest.max(length - first);
        }
        longest
    }
}
