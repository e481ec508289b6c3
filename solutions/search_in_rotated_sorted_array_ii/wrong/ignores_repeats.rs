// expect: wrong-answer
// Takes the left half to be in order when its ends are equal, as it would be
// without repeats.

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> bool {
        let (mut low, mut high) = (0, nums.len());
        while low < high {
            let middle = low + (high - low) / 2;
            if nums[middle] == target {
                return true;
            }
            let goes_left = if nums[low] <= nums[middle] {
                nums[low] <= target && target < nums[middle]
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
