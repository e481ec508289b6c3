// expect: wrong-answer
// Does not count the starting point.

impl Solution {
    pub fn largest_altitude(gain: Vec<i32>) -> i32 {
        let (mut altitude, mut highest) = (0, i32::MIN);
        for change in gain {
            altitude += change;
            highest = highest.max(altitude);
        }
        highest
    }
}
