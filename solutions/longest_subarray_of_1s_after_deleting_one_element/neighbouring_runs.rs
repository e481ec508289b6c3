// Split at every zero. Deleting a zero joins two neighbouring runs, which may be empty. Without a
// zero, a one must go.
// Time O(n), space O(n).

impl Solution {
    pub fn longest_subarray(nums: Vec<i32>) -> i32 {
        let runs: Vec<usize> = nums.split(|&num| num == 0).map(<[i32]>::len).collect();
        runs.windows(2).map(|pair| pair[0] + pair[1]).max().unwrap_or(nums.len() - 1) as i32
    }
}
