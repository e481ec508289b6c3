// expect: wrong-answer
// Looks for a repeat only within the next two places.

impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        (0..nums.len()).any(|index| nums.iter().skip(index + 1).take(2).any(|&other| other == nums[index]))
    }
}
