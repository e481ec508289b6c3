// expect: wrong-answer
// Starts below the values that exceed the target, as if none were negative.

use std::cmp::Ordering;

impl Solution {
    pub fn two_sum(numbers: Vec<i32>, target: i32) -> Vec<i32> {
        let (mut left, mut right) = (0, numbers.partition_point(|&value| value <= target).max(2) - 1);
        while left < right {
            match (numbers[left] + numbers[right]).cmp(&target) {
                Ordering::Less => left += 1,
                Ordering::Greater => right -= 1,
                Ordering::Equal => break,
            }
        }
        vec![left as i32 + 1, right as i32 + 1]
    }
}
