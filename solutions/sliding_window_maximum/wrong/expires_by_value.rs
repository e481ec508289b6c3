// expect: wrong-answer
// Drops the front when an equal value leaves, although it stands for a later copy.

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
            if index >= k && candidates.len() > 1 && nums[candidates[0]] == nums[index - k] {
                candidates.pop_front();
            }
            if index + 1 >= k {
                maxima.push(nums[candidates[0]]);
            }
        }
        maxima
    }
}
