// expect: wrong-answer
// Lists only the rotations.

impl Solution {
    pub fn permute(nums: Vec<i32>) -> Vec<Vec<i32>> {
        (0..nums.len()).map(|start| [&nums[start..], &nums[..start]].concat()).collect()
    }
}
