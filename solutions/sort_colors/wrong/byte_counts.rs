// expect: wrong-answer
// Counts in a byte, although one colour may occur 300 times.

impl Solution {
    pub fn sort_colors(nums: &mut Vec<i32>) {
        let mut counts = [0_u8; 3];
        for &colour in nums.iter() {
            counts[colour as usize] += 1;
        }
        let mut start = 0;
        for (colour, count) in (0..).zip(counts.map(usize::from)) {
            nums[start..start + count].fill(colour);
            start += count;
        }
    }
}
