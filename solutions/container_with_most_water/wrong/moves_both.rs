// expect: wrong-answer
// Drops both walls at every step.

impl Solution {
    pub fn max_area(height: Vec<i32>) -> i32 {
        let (mut left, mut right) = (0, height.len() - 1);
        let mut most = 0;
        while left < right {
            most = most.max(height[left].min(height[right]) * (right - left) as i32);
            left += 1;
            right -= 1;
        }
        most
    }
}
