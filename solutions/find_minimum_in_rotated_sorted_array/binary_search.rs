// An item above the last of the range comes before the minimum; any other is the minimum or after
// it.
// Time O(log n), space O(1).

impl Solution {
    pub fn find_min(nums: Vec<i32>) -> i32 {
        let (mut low, mut high) = (0, nums.len() - 1);
        while low < high {
            let middle = low + (high - low) / 2;
            if nums[middle] > nums[high] {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        nums[low]
    }
}
