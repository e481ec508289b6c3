// expect: wrong-answer
// Discards the middle item on a descent, though it may be the only peak.

impl Solution {
    pub fn find_peak_element(nums: Vec<i32>) -> i32 {
        let (mut low, mut high) = (0, nums.len() - 1);
        while low < high {
            let middle = low + (high - low) / 2;
            if nums[middle] < nums[middle + 1] {
                low = middle + 1;
            } else {
                high = middle.saturating_sub(1);
            }
        }
        low as i32
    }
}
