// expect: wrong-answer
// Keys the prefix sums by a 32-bit float, which cannot tell neighbours apart above 2^24.
use std::collections::HashMap;

impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        let key = |sum: i32| (sum as f32).to_bits();
        let mut counts = HashMap::from([(key(0), 1)]);
        let (mut sum, mut total) = (0, 0);
        for number in nums {
            sum += number;
            total += counts.get(&key(sum - k)).unwrap_or(&0);
            *counts.entry(key(sum)).or_insert(0) += 1;
        }
        total
    }
}
