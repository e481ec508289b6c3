// expect: wrong-answer
// Finds the slope by a subtraction, which can overflow.

impl Solution {
    pub fn find_peak_element(nums: Vec<i32>) -> i32 {
        let (mut low, mut high) = (0, nums.len() - 1);
        while low < high {
            let middle = low + (high - low) / 2;
            if nums[middle + 1] - nums[middle] > 0 {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low as i32
    }
}
