// expect: wrong-answer
// Adds four values in 32 bits.

use std::cmp::Ordering;

impl Solution {
    pub fn four_sum(mut nums: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut groups = Vec::new();
        for first in 0..nums.len() {
            if first > 0 && nums[first] == nums[first - 1] {
                continue;
            }
            for second in first + 1..nums.len() {
                if second > first + 1 && nums[second] == nums[second - 1] {
                    continue;
                }
                let (mut left, mut right) = (second + 1, nums.len() - 1);
                while left < right {
                    let group = [nums[first], nums[second], nums[left], nums[right]];
                    let sum: i32 = group.into_iter().sum();
                    match sum.cmp(&target) {
                        Ordering::Less => left += 1,
                        Ordering::Greater => right -= 1,
                        Ordering::Equal => {
                            groups.push(group.to_vec());
                            while left < right && nums[left] == group[2] {
                                left += 1;
                            }
                        }
                    }
                }
            }
        }
        groups
    }
}
