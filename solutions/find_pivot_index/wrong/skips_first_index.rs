// expect: wrong-answer
// Demands an item on the left.

impl Solution {
    pub fn pivot_index(nums: Vec<i32>) -> i32 {
        let total: i32 = nums.iter().sum();
        let mut left = 0;
        for (index, value) in (0..).zip(nums) {
            if index > 0 && left == total - left - value {
                return index;
            }
            left += value;
        }
        -1
    }
}
