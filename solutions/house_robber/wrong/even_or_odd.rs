// expect: wrong-answer
// Compares only the even houses with the odd ones.

impl Solution {
    pub fn rob(nums: Vec<i32>) -> i32 {
        let from = |first: usize| nums.iter().skip(first).step_by(2).sum::<i32>();
        from(0).max(from(1))
    }
}
