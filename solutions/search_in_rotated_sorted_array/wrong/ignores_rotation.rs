// expect: wrong-answer
// Searches as if the list were sorted.

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        nums.binary_search(&target).map_or(-1, |index| index as i32)
    }
}
