// Start from both ends. The lower wall does no better with any nearer partner, so drop it.
// Time O(n), space O(1).

impl Solution {
    pub fn max_area(height: Vec<i32>) -> i32 {
        let (mut left, mut right) = (0, height.len() - 1);
        let mut most = 0;
        while left < right {
            most = most.max(height[left].min(height[right]) * (right - left) as i32);
            if height[left] < height[right] {
                left += 1;
            } else {
                right -= 1;
            }
        }
        most
    }
}
