// Mistake: The next day of each temperature is stored in 16 bits.
// Breaks on: More than 65535 days.

impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut next = [None::<u16>; 102];
        let mut waits = vec![0; temperatures.len()];
        for (i, &t) in temperatures.iter().enumerate().rev() {
            if let Some(&day) = next[t as usize + 1..].iter().flatten().min() {
                waits[i] = day as i32 - i as i32;
            }
            next[t as usize] = Some(i as u16);
        }
        waits
    }
}
