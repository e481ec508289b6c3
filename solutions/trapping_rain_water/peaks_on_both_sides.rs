// The water above a column reaches the lower of the peaks to its left and to its right.
// Time O(n), space O(n).

impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let mut right_peak = height.clone();
        for index in (1..height.len()).rev() {
            right_peak[index - 1] = right_peak[index - 1].max(right_peak[index]);
        }
        let (mut left_peak, mut water) = (0, 0);
        for (index, &column) in height.iter().enumerate() {
            left_peak = left_peak.max(column);
            water += left_peak.min(right_peak[index]) - column;
        }
        water
    }
}
