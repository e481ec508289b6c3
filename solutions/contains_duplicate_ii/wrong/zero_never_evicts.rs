// expect: wrong-answer
// Evicts when the set is full, before it inserts. With k = 0 that leaves values
// in the set.

use std::collections::HashSet;

impl Solution {
    pub fn contains_nearby_duplicate(nums: Vec<i32>, k: i32) -> bool {
        let reach = k as usize;
        let mut window = HashSet::new();
        for (index, &value) in nums.iter().enumerate() {
            if window.contains(&value) {
                return true;
            }
            if window.len() == reach {
                window.remove(&nums[index - reach]);
            }
            window.insert(value);
        }
        false
    }
}
