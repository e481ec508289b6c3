// expect: wrong-answer
// Never uses a partner up.

use std::collections::HashMap;

impl Solution {
    pub fn max_operations(nums: Vec<i32>, k: i32) -> i32 {
        let mut waiting: HashMap<i32, u32> = HashMap::new();
        let mut pairs = 0;
        for value in nums {
            match waiting.get_mut(&(k - value)) {
                Some(copies) if *copies > 0 => {
                    pairs += 1;
                }
                _ => *waiting.entry(value).or_default() += 1,
            }
        }
        pairs
    }
}
