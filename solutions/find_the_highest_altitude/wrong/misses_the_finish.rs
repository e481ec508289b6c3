// expect: wrong-answer
// Looks at the altitude before each leg, and so never at the last one.

impl Solution {
    pub fn largest_altitude(gain: Vec<i32>) -> i32 {
        let (mut altitude, mut highest) = (0, 0);
        for change in gain {
            highest = highest.max(altitude);
            altitude += change;
        }
        highest
    }
}
