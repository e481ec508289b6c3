// expect: wrong-answer
// Subtracts 1 + ... + n, which assumes that the value occurs just twice.

impl Solution {
    pub fn find_duplicate(nums: Vec<i32>) -> i32 {
        let n = nums.len() as i64 - 1;
        (nums.into_iter().map(i64::from).sum::<i64>() - n * (n + 1) / 2) as i32
    }
}
