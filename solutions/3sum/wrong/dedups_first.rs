// expect: wrong-answer
// Removes repeated values first, although a triple may need them.

use std::cmp::Ordering;

impl Solution {
    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        nums.dedup();
        let mut triples = Vec::new();
        for first in 0..nums.len() {
            if first > 0 && nums[first] == nums[first - 1] {
                continue;
            }
            let (mut left, mut right) = (first + 1, nums.len() - 1);
            while left < right {
                match (nums[first] + nums[left] + nums[right]).cmp(&0) {
                    Ordering::Less => left += 1,
                    Ordering::Greater => right -= 1,
                    Ordering::Equal => {
                        triples.push(vec![nums[first], nums[left], nums[right]]);
                        let used = nums[left];
                        while left < right && nums[left] == used {
                            left += 1;
                        }
                    }
                }
            }
        }
        triples
    }
}
