// expect: wrong-answer
// Leaves the first item out of the ordered left part.

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len());
        while low < high {
            let middle = low + (high - low) / 2;
            if nums[middle] == target {
                return middle as i32;
            }
            let go_left = if nums[low] <= nums[middle] {
                nums[low] < target && target < nums[middle]
            } else {
                target < nums[middle] || nums[high - 1] < target
            };
            if go_left {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        -1
    }
}
