// expect: wrong-answer
// Drops the empty runs, and so joins runs that several zeros keep apart.

impl Solution {
    pub fn longest_subarray(nums: Vec<i32>) -> i32 {
        let runs: Vec<usize> = nums.split(|&num| num == 0).map(<[i32]>::len).filter(|&run| run > 0).collect();
        runs.windows(2).map(|pair| pair[0] + pair[1]).max().unwrap_or(runs.iter().sum::<usize>().min(nums.len() - 1))
            as i32
    }
}
