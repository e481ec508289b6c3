// expect: wrong-answer
// Rules out the middle item, although it may be the minimum.

impl Solution {
    pub fn find_min(nums: Vec<i32>) -> i32 {
        let (mut low, mut high) = (0, nums.len() - 1);
        while low < high {
            let middle = low + (high - low) / 2;
            if nums[middle] > nums[high] {
                low = middle + 1;
            } else {
                high = middle.saturating_sub(1);
            }
        }
        nums[low]
    }
}
