// expect: wrong-answer
// Returns the last pivot instead of the first.

impl Solution {
    pub fn pivot_index(nums: Vec<i32>) -> i32 {
        let length = nums.len();
        let (mut before, mut after) = (vec![0; length], vec![0; length]);
        for index in 1..length {
            before[index] = before[index - 1] + nums[index - 1];
            after[length - 1 - index] = after[length - index] + nums[length - index];
        }
        before.iter().zip(&after).rposition(|(left, right)| left == right).map_or(-1, |index| index as i32)
    }
}
