// expect: wrong-answer
// Counts only windows with exactly k zeros, though the list may have fewer.

impl Solution {
    pub fn longest_ones(nums: Vec<i32>, k: i32) -> i32 {
        let (mut start, mut zeros, mut longest) = (0, 0, 0);
        for (end, &value) in nums.iter().enumerate() {
            zeros += 1 - value;
            while zeros > k {
                zeros -= 1 - nums[start];
                start += 1;
            }
            if zeros == k {
                longest = longest.max(end + 1 - start);
            }
        }
        longest as i32
    }
}
