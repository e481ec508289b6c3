// expect: wrong-answer
// The count of zeros wraps at 65,536, so it never exceeds a larger k.
impl Solution {
    pub fn longest_ones(nums: Vec<i32>, k: i32) -> i32 {
        let (mut zeros, mut left, mut best) = (0_u16, 0, 0);
        for (right, &value) in nums.iter().enumerate() {
            zeros = zeros.wrapping_add(u16::from(value == 0));
            while i32::from(zeros) > k {
                zeros -= u16::from(nums[left] == 0);
                left += 1;
            }
            best = best.max(right + 1 - left);
        }
        best as i32
    }
}
