// List the places of the zeros, with one more beyond each end. A best run lies
// strictly between two that have k others between them.
// Time O(n), extra space O(n).

impl Solution {
    pub fn longest_ones(nums: Vec<i32>, k: i32) -> i32 {
        let length = nums.len() as i32;
        let mut zeros = vec![-1];
        zeros.extend((0..length).filter(|&index| nums[index as usize] == 0));
        zeros.push(length);
        zeros.windows(k as usize + 2).map(|span| span[span.len() - 1] - span[0] - 1).max().unwrap_or(length)
    }
}
