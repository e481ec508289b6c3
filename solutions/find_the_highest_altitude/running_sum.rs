// The altitude is the sum of the gains so far. Keep the greatest, starting from 0.
// Time O(n), space O(1).

impl Solution {
    pub fn largest_altitude(gain: Vec<i32>) -> i32 {
        let (mut altitude, mut highest) = (0, 0);
        for change in gain {
            altitude += change;
            highest = highest.max(altitude);
        }
        highest
    }
}
