// expect: wrong-answer
// Removes a shared value from the first set on meeting it, so its second copy looks unshared.

use std::collections::HashSet;

impl Solution {
    pub fn find_difference(nums1: Vec<i32>, nums2: Vec<i32>) -> Vec<Vec<i32>> {
        let mut first: HashSet<i32> = nums1.into_iter().collect();
        let second: HashSet<i32> = nums2.into_iter().filter(|value| !first.remove(value)).collect();
        vec![first.into_iter().collect(), second.into_iter().collect()]
    }
}
