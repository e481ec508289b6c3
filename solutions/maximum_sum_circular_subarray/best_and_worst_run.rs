// A run that wraps round is the total less an ordinary run. One pass finds both the best and the
// worst ordinary run.
// Time O(n), extra space O(1).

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
        // If all are negative, the worst run is everything, and would leave nothing.
        if best < 0 { best } else { best.max(total - worst) }
    }
}
