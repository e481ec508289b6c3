// expect: runtime-error
// Reads the insertion point without checking that it is in the list.

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let index = nums.partition_point(|&value| value < target);
        if nums[index] == target { index as i32 } else { -1 }
    }
}
