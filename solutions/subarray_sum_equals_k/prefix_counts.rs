// A stretch that ends here sums to k once for every earlier prefix whose sum is k less than the
// present one. Count the prefix sums as they occur.
// Time O(n), space O(n).

use std::collections::HashMap;

impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        let mut seen = HashMap::from([(0, 1)]);
        let (mut sum, mut stretches) = (0, 0);
        for value in nums {
            sum += value;
            stretches += seen.get(&(sum - k)).copied().unwrap_or(0);
            *seen.entry(sum).or_insert(0) += 1;
        }
        stretches
    }
}
