// Windows of one length rank by their sums. Slide the sum along, and divide the
// best one once at the end.
// Time O(n), extra space O(1).

impl Solution {
    pub fn find_max_average(nums: Vec<i32>, k: i32) -> f64 {
        let length = k as usize;
        let mut sum: i32 = nums[..length].iter().sum();
        let mut best = sum;
        for (leaving, entering) in nums.iter().zip(&nums[length..]) {
            sum += entering - leaving;
            best = best.max(sum);
        }
        f64::from(best) / f64::from(k)
    }
}
