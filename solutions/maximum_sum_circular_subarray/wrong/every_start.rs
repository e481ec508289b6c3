// expect: time-limit
// Adds up the runs from every start: O(n^2).

impl Solution {
    pub fn max_subarray_sum_circular(nums: Vec<i32>) -> i32 {
        let mut best = nums[0];
        for start in 0..nums.len() {
            let mut sum = 0;
            for step in 0..nums.len() {
                sum += nums[(start + step) % nums.len()];
                best = best.max(sum);
            }
        }
        best
    }
}
