// Walking uphill always ends at a peak, so keep the half into which the slope
// at the middle rises.
// Time O(log n), extra space O(1).

impl Solution {
    pub fn find_peak_element(nums: Vec<i32>) -> i32 {
        let (mut low, mut high) = (0, nums.len() - 1);
        while low < high {
            let middle = low + (high - low) / 2;
            if nums[middle] < nums[middle + 1] {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low as i32
    }
}
