// expect: wrong-answer
// Slides a 32-bit float, whose rounding errors outlast the large items that
// caused them.

impl Solution {
    pub fn find_max_average(nums: Vec<i32>, k: i32) -> f64 {
        let length = k as usize;
        let mut sum: f32 = nums[..length].iter().map(|&value| value as f32).sum();
        let mut best = sum;
        for (leaving, entering) in nums.iter().zip(&nums[length..]) {
            sum += (entering - leaving) as f32;
            best = best.max(sum);
        }
        f64::from(best) / f64::from(k)
    }
}
