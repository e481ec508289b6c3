// expect: time-limit
// Adds up every window afresh, which is O(n k).

impl Solution {
    pub fn find_max_average(nums: Vec<i32>, k: i32) -> f64 {
        nums.windows(k as usize)
            .map(|window| window.iter().map(|&value| f64::from(value)).sum::<f64>() / f64::from(k))
            .fold(f64::MIN, f64::max)
    }
}
