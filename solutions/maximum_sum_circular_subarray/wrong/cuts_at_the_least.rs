// expect: wrong-answer
// Opens the ring at its least number, although the best run may pass through that.

impl Solution {
    pub fn max_subarray_sum_circular(nums: Vec<i32>) -> i32 {
        let least = (0..nums.len()).min_by_key(|&index| nums[index]).unwrap();
        let (mut best, mut here) = (nums[0], 0);
        for number in nums[least..].iter().chain(&nums[..least]) {
            here = here.max(0) + number;
            best = best.max(here);
        }
        best
    }
}
