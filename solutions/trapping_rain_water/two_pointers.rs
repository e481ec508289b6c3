// Walk in from both ends, always on the lower side. The other side is at least as tall, so the
// water stands at the highest column taken so far.
// Time O(n), space O(1).

impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let (mut left, mut right) = (0, height.len() - 1);
        let (mut level, mut water) = (0, 0);
        while left < right {
            let lower = height[left].min(height[right]);
            level = level.max(lower);
            water += level - lower;
            if height[left] < height[right] {
                left += 1;
            } else {
                right -= 1;
            }
        }
        water
    }
}
