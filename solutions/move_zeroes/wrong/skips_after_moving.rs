// expect: wrong-answer
// Moves on after sending a zero to the back, and so misses a zero that follows it.

impl Solution {
    pub fn move_zeroes(nums: &mut Vec<i32>) {
        for index in 0..nums.len() {
            if nums[index] == 0 {
                nums.remove(index);
                nums.push(0);
            }
        }
    }
}
