// expect: wrong-answer
// Keeps the length of the window in 16 bits.

impl Solution {
    pub fn longest_subarray(nums: Vec<i32>) -> i32 {
        let (mut start, mut after_zero, mut longest) = (0, 0, 0);
        for (end, &num) in nums.iter().enumerate() {
            if num == 0 {
                start = after_zero;
                after_zero = end + 1;
            }
            longest = longest.max((end - start) as u16);
        }
        longest as i32
    }
}
