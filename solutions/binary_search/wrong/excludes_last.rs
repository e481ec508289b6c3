// expect: wrong-answer
// Starts with an inclusive upper bound in a loop written for an exclusive one.

use std::cmp::Ordering;

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len() - 1);
        while low < high {
            let middle = low + (high - low) / 2;
            match nums[middle].cmp(&target) {
                Ordering::Less => low = middle + 1,
                Ordering::Greater => high = middle,
                Ordering::Equal => return middle as i32,
            }
        }
        -1
    }
}
