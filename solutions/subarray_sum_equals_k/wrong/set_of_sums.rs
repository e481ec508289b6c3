// expect: wrong-answer
// Notes that a prefix sum has occurred, but not how often.

use std::collections::HashMap;

impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        let mut seen = HashMap::from([(0, 1)]);
        let (mut sum, mut stretches) = (0, 0);
        for value in nums {
            sum += value;
            stretches += seen.get(&(sum - k)).copied().unwrap_or(0);
            seen.insert(sum, 1);
        }
        stretches
    }
}
