// expect: wrong-answer
// Skips a second value that equals the first, although a group may hold both.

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
                if nums[second] == nums[second - 1] {
                    continue;
                }
                let (mut left, mut right) = (second + 1, nums.len() - 1);
                while left < right {
                    let group = [nums[first], nums[second], nums[left], nums[right]];
                    let sum: i64 = group.into_iter().map(i64::from).sum();
                    match sum.cmp(&i64::from(target)) {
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
