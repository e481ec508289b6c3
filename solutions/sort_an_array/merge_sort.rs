// Sort each half, then merge them by always taking the smaller of their front items.
// Time O(n log n), space O(n).

impl Solution {
    pub fn sort_array(mut nums: Vec<i32>) -> Vec<i32> {
        if nums.len() < 2 {
            return nums;
        }
        let right = Self::sort_array(nums.split_off(nums.len() / 2));
        let left = Self::sort_array(nums);
        let mut merged = Vec::with_capacity(left.len() + right.len());
        let (mut from_left, mut from_right) = (0, 0);
        while from_left < left.len() && from_right < right.len() {
            if left[from_left] <= right[from_right] {
                merged.push(left[from_left]);
                from_left += 1;
            } else {
                merged.push(right[from_right]);
                from_right += 1;
            }
        }
        merged.extend(&left[from_left..]);
        merged.extend(&right[from_right..]);
        merged
    }
}
