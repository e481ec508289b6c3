// expect: wrong-answer
// Lists only runs of neighbouring items.

impl Solution {
    pub fn subsets(nums: Vec<i32>) -> Vec<Vec<i32>> {
        let mut subsets = vec![Vec::new()];
        for start in 0..nums.len() {
            for end in start..nums.len() {
                subsets.push(nums[start..=end].to_vec());
            }
        }
        subsets
    }
}
