// expect: wrong-answer
// Leaves the first item out of the range of the ordered left half.

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> bool {
        let (mut low, mut high) = (0, nums.len());
        while low < high {
            let middle = low + (high - low) / 2;
            if nums[middle] == target {
                return true;
            }
            if nums[low] == nums[middle] {
                low += 1;
                continue;
            }
            let goes_left = if nums[low] < nums[middle] {
                nums[low] < target && target < nums[middle]
            } else {
                !(nums[middle] < target && target <= nums[high - 1])
            };
            if goes_left {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        false
    }
}
