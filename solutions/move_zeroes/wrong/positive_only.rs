// expect: wrong-answer
// Treats negative items like zeros.

impl Solution {
    pub fn move_zeroes(nums: &mut Vec<i32>) {
        let mut placed = 0;
        for index in 0..nums.len() {
            if nums[index] > 0 {
                nums.swap(placed, index);
                placed += 1;
            }
        }
    }
}
