// Step until a number repeats, and see whether it is 1.
// Time O(log n), space O(log n).

use std::collections::HashSet;

impl Solution {
    pub fn is_happy(mut n: i32) -> bool {
        let mut seen = HashSet::new();
        while seen.insert(n) {
            n = n.to_string().bytes().map(|digit| i32::from(digit - b'0').pow(2)).sum();
        }
        n == 1
    }
}
