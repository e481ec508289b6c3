// expect: wrong-answer
// Finds the best run of the doubled list, which may use a position twice.

impl Solution {
    pub fn max_subarray_sum_circular(nums: Vec<i32>) -> i32 {
        let (mut best, mut here) = (nums[0], 0);
        for number in nums.iter().chain(&nums) {
            here = here.max(0) + number;
            best = best.max(here);
        }
        best
    }
}
