// expect: wrong-answer
// Starts the running maximum at 0, although all the numbers may be negative.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

impl Solution {
    pub fn smallest_range(nums: Vec<Vec<i32>>) -> Vec<i32> {
        let mut chosen: BinaryHeap<_> =
            nums.iter().enumerate().map(|(list, numbers)| Reverse((numbers[0], list, 0))).collect();
        let mut high = nums.iter().map(|numbers| numbers[0]).fold(0, i32::max);
        let mut best = (i32::MAX, 0);
        while let Some(Reverse((low, list, place))) = chosen.pop() {
            if high - low < best.0 {
                best = (high - low, low);
            }
            let Some(&next) = nums[list].get(place + 1) else { break };
            high = high.max(next);
            chosen.push(Reverse((next, list, place + 1)));
        }
        let (width, low) = best;
        vec![low, low + width]
    }
}
