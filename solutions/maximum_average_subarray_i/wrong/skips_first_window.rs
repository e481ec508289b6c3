// expect: wrong-answer
// Compares only after a slide, so the first window counts only if it is the
// only one.

impl Solution {
    pub fn find_max_average(nums: Vec<i32>, k: i32) -> f64 {
        let length = k as usize;
        let mut sum: i32 = nums[..length].iter().sum();
        let mut best = if length == nums.len() { sum } else { i32::MIN };
        for (leaving, entering) in nums.iter().zip(&nums[length..]) {
            sum += entering - leaving;
            best = best.max(sum);
        }
        f64::from(best) / f64::from(k)
    }
}
