// Work backwards. If a later day is not warmer, jump straight to the day that
// ends its own wait.
// Time O(n), extra space O(1).

impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = vec![0; temperatures.len()];
        for day in (0..temperatures.len() - 1).rev() {
            let mut later = day + 1;
            while temperatures[later] <= temperatures[day] && waits[later] > 0 {
                later += waits[later] as usize;
            }
            if temperatures[later] > temperatures[day] {
                waits[day] = (later - day) as i32;
            }
        }
        waits
    }
}
