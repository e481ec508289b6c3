// expect: time-limit
// Tries every run of bars.

impl Solution {
    pub fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
        let mut best = 0;
        for start in 0..heights.len() {
            let mut lowest = i32::MAX;
            for (extra, &height) in heights[start..].iter().enumerate() {
                lowest = lowest.min(height);
                best = best.max(lowest * (extra as i32 + 1));
            }
        }
        best
    }
}
