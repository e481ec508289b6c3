// expect: wrong-answer
// Looks two places behind the reading index, where the list may already be overwritten.

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let mut kept = 0;
        for index in 0..nums.len() {
            if kept < 2 || nums[index] != nums[index - 2] {
                nums[kept] = nums[index];
                kept += 1;
            }
        }
        kept as i32
    }
}
