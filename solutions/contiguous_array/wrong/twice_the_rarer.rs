// expect: wrong-answer
// Doubles the count of the rarer value, as if the items need not be adjacent.

impl Solution {
    pub fn find_max_length(nums: Vec<i32>) -> i32 {
        let ones: i32 = nums.iter().sum();
        2 * ones.min(nums.len() as i32 - ones)
    }
}
