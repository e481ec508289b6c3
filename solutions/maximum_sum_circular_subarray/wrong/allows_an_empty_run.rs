// expect: wrong-answer
// Leaves out the whole ring when every number is negative, and returns 0.

impl Solution {
    pub fn max_subarray_sum_circular(nums: Vec<i32>) -> i32 {
        let (mut best, mut worst) = (nums[0], nums[0]);
        let (mut best_here, mut worst_here, mut total) = (0, 0, 0);
        for number in nums {
            best_here = best_here.max(0) + number;
            worst_here = worst_here.min(0) + number;
            best = best.max(best_here);
            worst = worst.min(worst_here);
            total += number;
        }
        best.max(total - worst)
    }
}
