// Go round twice. The best run that ends here starts after the least of the last n prefix sums,
// which a rising queue keeps at its front.
// Time and extra space O(n).

use std::collections::VecDeque;

impl Solution {
    pub fn max_subarray_sum_circular(nums: Vec<i32>) -> i32 {
        let mut starts = VecDeque::from([(0, 0_i64)]);
        let (mut sum, mut best) = (0, i64::MIN);
        for (end, &number) in (1..).zip(nums.iter().chain(&nums)) {
            if starts[0].0 + nums.len() < end {
                starts.pop_front();
            }
            sum += i64::from(number);
            best = best.max(sum - starts[0].1);
            while starts.back().is_some_and(|&(_, earlier)| earlier >= sum) {
                starts.pop_back();
            }
            starts.push_back((end, sum));
        }
        best as i32
    }
}
