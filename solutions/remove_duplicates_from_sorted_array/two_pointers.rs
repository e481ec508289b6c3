// The front of the list holds the values kept. A value joins them if it differs from the last.
// Time O(n), space O(1).

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let mut kept = 1;
        for index in 1..nums.len() {
            if nums[index] != nums[kept - 1] {
                nums[kept] = nums[index];
                kept += 1;
            }
        }
        kept as i32
    }
}
