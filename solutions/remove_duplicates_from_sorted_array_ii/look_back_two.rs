// The front of the list holds the items kept. A value would be a third copy exactly if it equals
// the second last of them.
// Time O(n), space O(1).

impl Solution {
    pub fn remove_duplicates(nums: &mut Vec<i32>) -> i32 {
        let mut kept = 0;
        for index in 0..nums.len() {
            if kept < 2 || nums[index] != nums[kept - 2] {
                nums[kept] = nums[index];
                kept += 1;
            }
        }
        kept as i32
    }
}
