// expect: wrong-answer
// Halves the rest with whole-number division, which hides a difference of one.

impl Solution {
    pub fn pivot_index(nums: Vec<i32>) -> i32 {
        let total: i32 = nums.iter().sum();
        let mut left = 0;
        for (index, value) in (0..).zip(nums) {
            if left == (total - value) / 2 {
                return index;
            }
            left += value;
        }
        -1
    }
}
