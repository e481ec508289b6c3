// Find any copy, then stretch from it in both directions by strides that halve, taking each stride
// that lands on another copy.
// Time O(log n), space O(1).

impl Solution {
    pub fn search_range(nums: Vec<i32>, target: i32) -> Vec<i32> {
        let Ok(found) = nums.binary_search(&target) else { return vec![-1, -1] };
        let (mut first, mut last) = (found, found);
        let mut stride = nums.len().next_power_of_two();
        while stride > 0 {
            if first >= stride && nums[first - stride] == target {
                first -= stride;
            }
            if nums.get(last + stride) == Some(&target) {
                last += stride;
            }
            stride /= 2;
        }
        vec![first as i32, last as i32]
    }
}
