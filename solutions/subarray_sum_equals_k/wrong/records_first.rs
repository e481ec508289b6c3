// expect: wrong-answer
// Records a prefix before looking it up, which counts empty stretches when k is 0.

use std::collections::HashMap;

impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        let mut seen = HashMap::from([(0, 1)]);
        let (mut sum, mut stretches) = (0, 0);
        for value in nums {
            sum += value;
            *seen.entry(sum).or_insert(0) += 1;
            stretches += seen.get(&(sum - k)).copied().unwrap_or(0);
        }
        stretches
    }
}
