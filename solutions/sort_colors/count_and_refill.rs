// Count each colour, and then write that many of each.
// Time O(n), space O(1).

impl Solution {
    pub fn sort_colors(nums: &mut Vec<i32>) {
        let mut counts = [0_usize; 3];
        for &colour in nums.iter() {
            counts[colour as usize] += 1;
        }
        let mut start = 0;
        for (colour, count) in (0..).zip(counts) {
            nums[start..start + count].fill(colour);
            start += count;
        }
    }
}
