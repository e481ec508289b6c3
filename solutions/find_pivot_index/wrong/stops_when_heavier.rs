// expect: wrong-answer
// Gives up once the left side is the heavier, as if no item were negative.

impl Solution {
    pub fn pivot_index(nums: Vec<i32>) -> i32 {
        let total: i32 = nums.iter().sum();
        let mut left = 0;
        for (index, value) in (0..).zip(nums) {
            if left == total - left - value {
                return index;
            }
            if left > total - left - value {
                break;
            }
            left += value;
        }
        -1
    }
}
