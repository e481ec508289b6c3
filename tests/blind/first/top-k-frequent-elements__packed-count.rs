// Mistake: The count and the value are packed into one signed 32-bit key, which overflows for a count of 65536.
// Breaks on: A value that appears 65536 times or more.

use std::collections::HashMap;

impl Solution {
    pub fn top_k_frequent(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let mut count: HashMap<i32, i32> = HashMap::new();
        for x in nums {
            *count.entry(x).or_default() += 1;
        }
        let mut keys: Vec<i32> = count.iter().map(|(x, c)| c << 15 | (x + 10000)).collect();
        keys.sort_unstable();
        keys.iter()
            .rev()
            .take(k as usize)
            .map(|key| (key & 32767) - 10000)
            .collect()
    }
}
