// expect: wrong-answer
// Votes on each bit, but on only 31 of them.

impl Solution {
    pub fn majority_element(nums: Vec<i32>) -> i32 {
        (0..31)
            .filter(|bit| nums.iter().filter(|&value| value >> bit & 1 == 1).count() > nums.len() / 2)
            .map(|bit| 1 << bit)
            .sum()
    }
}
