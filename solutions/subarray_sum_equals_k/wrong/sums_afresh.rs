// expect: time-limit
// Adds up every stretch from scratch, which is O(n^3).

impl Solution {
    pub fn subarray_sum(nums: Vec<i32>, k: i32) -> i32 {
        let mut stretches = 0;
        for start in 0..nums.len() {
            for end in start..nums.len() {
                stretches += i32::from(nums[start..=end].iter().sum::<i32>() == k);
            }
        }
        stretches
    }
}
