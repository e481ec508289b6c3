// Each item belongs at its own index, and again n places later.
// Time O(n), space O(n) for the answer.

impl Solution {
    pub fn get_concatenation(nums: Vec<i32>) -> Vec<i32> {
        let n = nums.len();
        let mut doubled = vec![0; 2 * n];
        for (index, value) in nums.into_iter().enumerate() {
            doubled[index] = value;
            doubled[index + n] = value;
        }
        doubled
    }
}
