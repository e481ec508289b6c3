// The list rises until its first descent, so the item before that descent is a
// peak. With no descent, the last item is one.
// Time O(n), extra space O(1).

impl Solution {
    pub fn find_peak_element(nums: Vec<i32>) -> i32 {
        nums.windows(2).position(|pair| pair[0] > pair[1]).unwrap_or(nums.len() - 1) as i32
    }
}
