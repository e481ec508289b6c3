// expect: time-limit
// Walks from every start as far as the second zero: O(n^2) when zeros are rare.

impl Solution {
    pub fn longest_subarray(nums: Vec<i32>) -> i32 {
        let mut longest = 0;
        for start in 0..nums.len() {
            let mut zeros = 0;
            for end in start..nums.len() {
                zeros += 1 - nums[end];
                if zeros > 1 {
                    break;
                }
                longest = longest.max(end - start);
            }
        }
        longest as i32
    }
}
