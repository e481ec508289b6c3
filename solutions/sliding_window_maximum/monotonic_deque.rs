// Keep the indices of the items that no later one in the window beats. Their values fall, so the
// front is the maximum.
// Time O(n), space O(k).

use std::collections::VecDeque;

impl Solution {
    pub fn max_sliding_window(nums: Vec<i32>, k: i32) -> Vec<i32> {
        let k = k as usize;
        let mut candidates: VecDeque<usize> = VecDeque::new();
        let mut maxima = Vec::with_capacity(nums.len() + 1 - k);
        for (index, &value) in nums.iter().enumerate() {
            while candidates.back().is_some_and(|&last| nums[last] <= value) {
                candidates.pop_back();
            }
            candidates.push_back(index);
            if candidates[0] + k <= index {
                candidates.pop_front();
            }
            if index + 1 >= k {
                maxima.push(nums[candidates[0]]);
            }
        }
        maxima
    }
}
