// A set holds the last k values. A value that is already in it has a copy that
// is near enough.
// Time O(n), extra space O(min(n, k)).

use std::collections::HashSet;

impl Solution {
    pub fn contains_nearby_duplicate(nums: Vec<i32>, k: i32) -> bool {
        let reach = k as usize;
        let mut window = HashSet::new();
        for (index, &value) in nums.iter().enumerate() {
            if !window.insert(value) {
                return true;
            }
            if index >= reach {
                window.remove(&nums[index - reach]);
            }
        }
        false
    }
}
