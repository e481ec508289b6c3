// The answer is the first index whose item is not less than the target, or the length if there is
// none. Halve the range that holds it.
// Time O(log n), space O(1).

impl Solution {
    pub fn search_insert(nums: Vec<i32>, target: i32) -> i32 {
        let (mut low, mut high) = (0, nums.len());
        while low < high {
            let middle = (low + high) / 2;
            if nums[middle] < target {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        low as i32
    }
}
