// expect: runtime-error
// Sizes a fixed buffer for the longest input, and not for the longest answer.

impl Solution {
    pub fn get_concatenation(nums: Vec<i32>) -> Vec<i32> {
        let n = nums.len();
        let mut doubled = [0; 1000];
        for (index, value) in nums.into_iter().enumerate() {
            doubled[index] = value;
            doubled[index + n] = value;
        }
        doubled[..2 * n].to_vec()
    }
}
