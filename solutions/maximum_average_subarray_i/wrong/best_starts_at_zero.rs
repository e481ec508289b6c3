// expect: wrong-answer
// Never answers below zero, though every window may be negative.

impl Solution {
    pub fn find_max_average(nums: Vec<i32>, k: i32) -> f64 {
        let length = k as usize;
        let mut sum: i32 = nums[..length].iter().sum();
        let mut best = sum.max(0);
        for (leaving, entering) in nums.iter().zip(&nums[length..]) {
            sum += entering - leaving;
            best = best.max(sum);
        }
        f64::from(best) / f64::from(k)
    }
}
