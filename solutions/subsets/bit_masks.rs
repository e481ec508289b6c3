// The bits of each number below 2^n say which items belong to one subset.
// Time O(n * 2^n), no space beside the answer.

impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let subset =
            |mask: u32| (0..nums.len()).filter(|index| mask & (1 << index) != 0).map(|index| nums[index]).collect();
        (0..1 << nums.len()).map(subset).collect()
    }
}
