// Mistake: The jump search starts with a step of 4096, so it cannot pass index 8191.
// Breaks on: A target beyond index 8191.

impl Solution {
    pub fn search(nums: Vec<i32>, target: i32) -> i32 {
        let mut at = 0;
        let mut step = 1 << 12;
        while step > 0 {
            if at + step < nums.len() && nums[at + step] <= target {
                at += step;
            }
            step /= 2;
        }
        if nums[at] == target {
            at as i32
        } else {
            -1
        }
    }
}
