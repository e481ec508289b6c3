// expect: time-limit
// Scans both sides of every item, which is O(n^2).

impl Solution {
    pub fn increasing_triplet(nums: Vec<i32>) -> bool {
        (0..nums.len()).any(|middle| {
            nums[..middle].iter().any(|&value| value < nums[middle])
                && nums[middle..].iter().any(|&value| value > nums[middle])
        })
    }
}
