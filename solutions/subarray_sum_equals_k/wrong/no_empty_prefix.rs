// expect: wrong-answer
// Misses the stretches that start at the first item.

use std::collections::HashMap;

impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        let mut seen = HashMap::<i32, i32>::new();
        let (mut sum, mut stretches) = (0, 0);
        for value in nums {
            sum += value;
            stretches += seen.get(&(sum - k)).copied().unwrap_or(0);
            *seen.entry(sum).or_insert(0) += 1;
        }
        stretches
    }
}
