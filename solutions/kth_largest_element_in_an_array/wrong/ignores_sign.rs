// expect: wrong-answer
// Compares by magnitude.

use std::cmp::Reverse;

impl Solution {
    pub fn find_kth_largest(mut nums: Vec<i32>, k: i32) -> i32 {
        nums.sort_unstable_by_key(|num| Reverse(num.abs()));
        nums[k as usize - 1]
    }
}
