// expect: wrong-answer
// Splits into smaller and larger items, and keeps only one copy of the pivot.

impl Solution {
    pub fn sort_array(nums: Vec<i32>) -> Vec<i32> {
        let Some(&pivot) = nums.get(nums.len() / 2) else { return nums };
        let smaller = Self::sort_array(nums.iter().copied().filter(|&num| num < pivot).collect());
        let larger = Self::sort_array(nums.iter().copied().filter(|&num| num > pivot).collect());
        [smaller, vec![pivot], larger].concat()
    }
}
