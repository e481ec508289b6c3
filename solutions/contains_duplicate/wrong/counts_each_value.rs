// expect: time-limit
// Scans the whole list for every value.

impl Solution {
    pub fn contains_duplicate(nums: Vec<i32>) -> bool {
        for i in 0..nums.len() {
            for j in 0..nums.len() {
                if i != j && nums[i] == nums[j] {
                    return true;
                }
            }
        }
        false
    }
}
