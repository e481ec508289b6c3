// Work backwards. The greatest rise from a point is 0, or its leg plus the greatest rise from the
// next point.
// Time O(n), space O(1).

impl Solution {
    pub fn largest_altitude(gain: Vec<i32>) -> i32 {
        gain.into_iter().rev().fold(0, |rise, change| (change + rise).max(0))
    }
}
