// expect: wrong-answer
// Fills the second half from the far end, which reverses it.

impl Solution {
    pub fn get_concatenation(nums: Vec<i32>) -> Vec<i32> {
        let n = nums.len();
        let mut doubled = vec![0; 2 * n];
        for (index, value) in nums.into_iter().enumerate() {
            doubled[index] = value;
            doubled[2 * n - 1 - index] = value;
        }
        doubled
    }
}
