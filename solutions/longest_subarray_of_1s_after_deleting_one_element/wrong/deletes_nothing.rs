// expect: wrong-answer
// Keeps every one when there is no zero.

impl Solution {
    pub fn longest_subarray(nums: Vec<i32>) -> i32 {
        let runs: Vec<usize> = nums.split(|&num| num == 0).map(<[i32]>::len).collect();
        runs.windows(2).map(|pair| pair[0] + pair[1]).max().unwrap_or(nums.len()) as i32
    }
}
