// expect: wrong-answer
// Sorts and looks at groups of three, and forgets that the single value may come after them all.

impl Solution {
    pub fn single_number(mut nums: Vec<i32>) -> i32 {
        nums.sort_unstable();
        nums.chunks_exact(3).find(|group| group[0] != group[2]).map_or(nums[0], |group| group[0])
    }
}
