// expect: wrong-answer
// Drops repeated triples by packing the two smaller values into one number.
// The values span more than the factor of 10,000, so different triples share a
// key and one of them is lost.

use std::collections::BTreeMap;

impl Solution {
    pub fn three_sum(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut triples = BTreeMap::new();
        for first in 0..nums.len() - 2 {
            let (mut left, mut right) = (first + 1, nums.len() - 1);
            while left < right {
                let triple = [nums[first], nums[left], nums[right]];
                let sum: i32 = triple.iter().sum();
                if sum == 0 {
                    triples.insert(triple[0] * 10_000 + triple[1], triple);
                }
                if sum < 0 {
                    left += 1;
                } else {
                    right -= 1;
                }
            }
        }
        triples.into_values().map(Vec::from).collect()
    }
}
