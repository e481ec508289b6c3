// expect: time-limit
// Scans ahead from every day until it meets a warmer one. When the days never
// get warmer, each scan runs to the end: O(n^2) in all.

impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = Vec::new();
        for (day, &today) in temperatures.iter().enumerate() {
            let wait = temperatures[day..].iter().position(|&later| later > today);
            waits.push(wait.unwrap_or(0) as i32);
        }
        waits
    }
}
