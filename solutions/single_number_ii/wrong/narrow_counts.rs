// expect: wrong-answer
// Counts each bit in a byte. It wraps at 256, which is no multiple of 3.

impl Solution {
    pub fn single_number(nums: Vec<i32>) -> i32 {
        (0..32).fold(0, |answer, bit| {
            let count = nums.iter().fold(0u8, |count, value| count.wrapping_add(((value >> bit) & 1) as u8));
            answer | (i32::from(count % 3 != 0) << bit)
        })
    }
}
