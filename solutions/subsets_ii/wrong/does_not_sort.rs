// expect: wrong-answer
// Treats the same values in another order as another subset.

use std::collections::BTreeSet;

impl Solution {
    pub fn subsets_with_dup(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let subset =
            |mask: u32| (0..nums.len()).filter(|index| mask & (1 << index) != 0).map(|index| nums[index]).collect();
        let different: BTreeSet<Vec<i32>> = (0..1 << nums.len()).map(subset).collect();
        different.into_iter().collect()
    }
}
