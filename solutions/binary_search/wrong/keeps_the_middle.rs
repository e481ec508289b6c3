// expect: time-limit
// Leaves the middle in the range, which then stops shrinking.

use std::cmp::Ordering;

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len());
        while low < high {
            let middle = low + (high - low) / 2;
            match nums[middle].cmp(&target) {
                Ordering::Less => low = middle,
                Ordering::Greater => high = middle,
                Ordering::Equal => return middle as i32,
            }
        }
        -1
    }
}
