// expect: wrong-answer
// Resets a negative altitude to 0, which finds the greatest climb instead.

impl Solution {
    pub fn largest_altitude(gain: Vec<i32>) -> i32 {
        let (mut altitude, mut highest) = (0, 0);
        for change in gain {
            altitude = i32::max(altitude + change, 0);
            highest = highest.max(altitude);
        }
        highest
    }
}
