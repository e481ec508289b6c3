// expect: wrong-answer
// Stores a wait in 16 bits.

impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = vec![0; temperatures.len()];
        let mut waiting: Vec<usize> = Vec::new();
        for (today, &temperature) in temperatures.iter().enumerate() {
            while let Some(day) = waiting.pop_if(|day| temperatures[*day] < temperature) {
                waits[day] = i32::from((today - day) as u16);
            }
            waiting.push(today);
        }
        waits
    }
}
