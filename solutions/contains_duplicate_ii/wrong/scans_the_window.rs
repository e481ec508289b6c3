// expect: time-limit
// Compares each item with the next k, which is O(n k).

impl Solution {
    pub fn contains_nearby_duplicate(nums: Vec<i32>, k: i32) -> bool {
        (0..nums.len()).any(|index| nums[index + 1..].iter().take(k as usize).any(|&other| other == nums[index]))
    }
}
