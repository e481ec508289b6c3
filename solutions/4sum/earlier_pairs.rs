// Split a sorted group into its lower and its upper pair. For each third position, a map holds the
// different pairs before it by their sum, and each fourth value looks up what it lacks.
// Time O(n^3), space O(n^2) besides the answer.

use std::collections::{HashMap, HashSet};

impl Solution {
    pub fn four_sum(mut nums: Vec<i32>, target: i32) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let mut pairs: HashMap<i64, HashSet<[i32; 2]>> = HashMap::new();
        let mut groups = HashSet::new();
        for (index, &middle) in nums.iter().enumerate() {
            for &last in &nums[index + 1..] {
                let lacking = i64::from(target) - i64::from(middle) - i64::from(last);
                for &[first, second] in pairs.get(&lacking).into_iter().flatten() {
                    groups.insert([first, second, middle, last]);
                }
            }
            for &first in &nums[..index] {
                pairs.entry(i64::from(first) + i64::from(middle)).or_default().insert([first, middle]);
            }
        }
        groups.into_iter().map(Vec::from).collect()
    }
}
