// Build all 2^n subsets of the sorted list from bit masks, and let a set drop the repeats.
// Time O(n^2 * 2^n), space O(n * 2^n).

use std::collections::BTreeSet;

impl Solution {
    pub fn subsets_with_dup(mut nums: Vec<i32>) -> Vec<Vec<i32>> {
        nums.sort_unstable();
        let subset =
            |mask: u32| (0..nums.len()).filter(|index| mask & (1 << index) != 0).map(|index| nums[index]).collect();
        let different: BTreeSet<Vec<i32>> = (0..1 << nums.len()).map(subset).collect();
        different.into_iter().collect()
    }
}
