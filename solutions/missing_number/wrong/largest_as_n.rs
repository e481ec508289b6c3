// expect: wrong-answer
// Takes the largest value for n, which fails when n is the missing one.

impl Solution {
    pub fn missing_number(nums: Vec<i32>) -> i32 {
        let n = *nums.iter().max().unwrap();
        n * (n + 1) / 2 - nums.iter().sum::<i32>()
    }
}
